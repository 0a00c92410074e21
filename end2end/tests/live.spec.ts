import { setHidden } from "../support/actions";
import { expect, link, openHydrated, PHONE, row, test, titles, voteButton } from "../support/fixtures";

test("two browsers see each other's articles, votes and grabs", async ({ site, owner, browse }) => {
  const ann = await openHydrated(await browse({ as: await site.signUp("Ann") }), "/");
  const bob = await openHydrated(await browse({ as: await site.signUp("Bob") }), "/");
  await owner.post("publish", { title: "Fresh" });
  await voteButton(ann, "Fresh").click();
  await expect(voteButton(bob, "Fresh")).toHaveAccessibleName("Vote 2");
  await expect(voteButton(bob, "Fresh")).toHaveAttribute("aria-pressed", "false");
  await voteButton(bob, "Fresh").click();
  await expect(voteButton(ann, "Fresh")).toHaveAccessibleName("Vote 3");

  await owner.post("send_packet", { total: "10", shares: 2 });
  await expect(bob.locator(".envelope")).toContainText("2 of 2 left");
  await openHydrated(bob, "/b/main/p/1");
  await ann.getByRole("button", { name: "Open the red packet from Olive" }).click();
  const share = await ann.locator("dialog .amount").textContent();
  await expect(bob.locator(".takers li")).toHaveText([/Ann/]);
  await expect(bob.locator(".takers .points")).toHaveCount(0);

  await bob.getByRole("button", { name: "Open the red packet from Olive" }).click();
  await bob.getByRole("button", { name: "Close" }).click();
  await expect(bob.locator(".takers li")).toHaveText([new RegExp(`Ann.*${share}`), /Bob/]);
  await expect(bob.locator(".takers .luckiest")).toHaveCount(1);
});

test("a vote shows before it is answered, and is put back with a reason", async ({ site, owner, browse }) => {
  await owner.post("publish", { title: "A" });
  const caller = await site.signUp("Ann");
  const ann = await openHydrated(await browse({ as: caller }), "/");
  const cut = Promise.withResolvers<void>();
  await ann.route("**/vote", (route) => cut.promise.then(() => route.abort()));
  await voteButton(ann, "A").click();
  await expect(voteButton(ann, "A")).toHaveAccessibleName("Vote 2");
  cut.resolve();
  await expect(voteButton(ann, "A")).toHaveAccessibleName("Vote 1");
  await expect(ann.locator(".notice")).toContainText("could not be reached");

  // As if the reply to an earlier vote had been lost.
  await ann.unrouteAll();
  await caller.post("vote", { article: 1 });
  await expect(voteButton(ann, "A")).toHaveAccessibleName("Vote 2");
  await Promise.all([ann.waitForResponse("**/vote"), voteButton(ann, "A").click()]);
  await expect(voteButton(ann, "A")).toHaveAccessibleName("Vote 2");
  await expect(voteButton(ann, "A")).toHaveAttribute("aria-pressed", "true");
});

test("counts move, and rows hold still while the reader is in the list", async ({ site, owner, browse }) => {
  for (const title of ["A", "B", "C"]) await owner.post("publish", { title });
  const page = await openHydrated(await browse(), "/b/main/top");
  const ann = await site.signUp("Ann");

  await row(page, "A").hover();
  await ann.post("vote", { article: 3 });
  await expect(voteButton(page, "C")).toHaveAccessibleName("Vote 2");
  await expect(page.getByRole("button", { name: "Show the new order" })).toBeVisible();
  await expect(titles(page)).toHaveText(["A", "B", "C"]);
  await page.mouse.move(0, 0);
  await expect(titles(page)).toHaveText(["C", "A", "B"]);

  await voteButton(page, "A").focus();
  await owner.post("publish", { title: "D" });
  await page.getByRole("button", { name: "Show the new order" }).click();
  await expect(titles(page)).toHaveText(["C", "A", "B", "D"]);
});

test("on a phone, the offer of a new order is in sight and never covers the footer", async ({ owner, browse }) => {
  const publish = (title: string) => owner.post("publish", { title });
  await publish("First");
  const page = await openHydrated(await browse(PHONE), "/b/main/new");
  const offer = page.getByRole("button", { name: "Show the new order" });
  const gapToFooter = async () => {
    const [button, first] = [await offer.boundingBox(), await page.locator("footer a").first().boundingBox()];
    return button && first ? first.y - button.y - button.height : Number.NaN;
  };
  await voteButton(page, "First").focus();
  await publish("Second");
  await expect(offer).toBeInViewport({ ratio: 1 });
  expect(await gapToFooter()).toBeGreaterThanOrEqual(0);

  for (let number = 3; number <= 20; number++) await publish(`Article ${number}`);
  await openHydrated(page, "/b/main/new");
  await voteButton(page, "Article 20").focus();
  await publish("Last");
  await expect(offer).toBeInViewport({ ratio: 1 });
  await page.keyboard.press("Shift+Tab");
  await expect(offer).toBeFocused();
  await page.keyboard.press("Tab");
  await page.locator("footer button").scrollIntoViewIfNeeded();
  await expect(offer).toBeInViewport({ ratio: 1 });
  expect(await gapToFooter()).toBeGreaterThanOrEqual(0);
});

test("a row leaves the front page when its time is up, by the server's clock", async ({ owner, browse }) => {
  await owner.post("configure_board", {
    votes_per_day: 86_400 / 8,
  });
  const page = await browse();
  await page.clock.setSystemTime(Date.now() - 5 * 60_000);
  await openHydrated(page, "/");
  await owner.post("publish", { title: "Brief" });
  await expect(row(page, "Brief")).toContainText(/just now.*\d seconds left/);
  await expect(page.locator(".earlier .row")).toContainText("off the front page", { timeout: 20_000 });
  await expect(row(page, "Brief")).toBeVisible();
});

test("going back from an article returns to the same list at the same place", async ({ site, owner, browse }) => {
  const ann = await site.signUp("Ann");
  for (let number = 1; number <= 55; number++) await owner.post("publish", { title: `Article ${number}` });
  for (let article = 1; article <= 26; article++) await ann.post("vote", { article });
  const page = await openHydrated(await browse(), "/b/main/top");

  await link(page, "More").scrollIntoViewIfNeeded();
  await ann.post("unvote", { article: 3 });
  await expect(voteButton(page, "Article 3")).toHaveAccessibleName("Vote 1");
  await link(page, "More").click();
  await expect(titles(page)).toHaveCount(49);
  await expect(row(page, "Article 3")).toHaveCount(1);
  await page.getByRole("button", { name: "Show the new order" }).click();

  const target = row(page, "Article 45").locator(".title");
  await target.scrollIntoViewIfNeeded();
  const [before, scrolled] = [await titles(page).allTextContents(), await page.evaluate(() => window.scrollY)];
  await target.click();
  await expect(page).toHaveURL("/b/main/a/45");
  await page.goBack();
  await expect(titles(page)).toHaveText(before);
  await expect.poll(() => page.evaluate(() => window.scrollY)).toBe(scrolled);
});

test("a page says that it is reconnecting, and catches up by itself", async ({ site, owner, browse }) => {
  const page = await openHydrated(await browse(), "/");
  await owner.post("publish", { title: "Before" });
  await expect(titles(page)).toHaveText(["Before"]);
  await page.route("**/live?*", (route) => route.abort());
  await site.stop();
  await expect(page.getByText("Reconnecting…")).toBeVisible();

  await site.start();
  await owner.post("publish", { title: "Meanwhile" });
  await owner.post("send_packet", { total: "1", shares: 1 });
  await page.unrouteAll();
  await expect(titles(page)).toHaveText(["Meanwhile", "Before"]);
  await expect(page.locator(".envelope")).toHaveCount(1);
  await expect(page.getByText("Reconnecting…")).toBeHidden();
});

test("a hidden tab lets go of its stream, and catches up when shown", async ({ owner, browse }) => {
  const page = await browse();
  const stream = page.waitForResponse("**/live?*");
  await openHydrated(page, "/");
  await stream;

  await Promise.all([page.waitForEvent("requestfailed"), setHidden(page, true)]);
  await owner.post("publish", { title: "While away" });
  await setHidden(page, false);
  await expect(titles(page)).toHaveText(["While away"]);
});

test("a stream that the browser revives after it was let go, as WebKit does, is closed again", async ({ browse }) => {
  const page = await browse();
  await page.addInitScript(() => {
    const close = EventSource.prototype.close;
    EventSource.prototype.close = function () {
      close.call(this);
      const root = document.documentElement;
      root.dataset.closes = String(Number(root.dataset.closes ?? 0) + 1);
      if (root.dataset.closes === "1") setTimeout(() => this.dispatchEvent(new Event("open")));
    };
  });
  await Promise.all([page.waitForResponse("**/live?*"), openHydrated(page, "/")]);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await expect(page.locator("html")).toHaveAttribute("data-closes", "2");
});
