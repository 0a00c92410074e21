// A tap does what the person meant, once.
import { cutStream, middleOf, press, requestsOf, scrollTo, tap, topOf, unfold } from "../support/actions";
import { createParty, cue, PARTY, startRain } from "../support/boards";
import { button, comment, expect, fill, notice, openHydrated, openLive, PHONE, test } from "../support/fixtures";

test("a double tap on the console gives one cue", async ({ site, owner, browse }) => {
  await createParty(owner, ["First", "Second", "Third", "Fourth"]);
  await cue(owner, "pause");
  const guests = await Promise.all(
    [1, 2, 3, 4, 5, 6].map((number) => site.join("party", { nickname: `Guest ${number}` })),
  );
  const host = await openLive(await browse({ as: owner }), "/b/party/console");
  const stage = async () => (await owner.get("board", PARTY)).stage;
  const requests = requestsOf(host);
  const tapTwice = async (name: string, next: string) => {
    await tap(button(host, name), 2);
    await expect(host.getByText(next, { exact: true }).first()).toBeVisible();
  };

  await tapTwice("Open voting", "Questions are open");
  expect((await stage()).voting).toBe("open");
  for (let article = 1; article <= 3; article++) {
    for (const guest of guests.slice(article)) await guest.post("vote", { ...PARTY, article });
  }
  await tapTwice("Hide the counts", "Reveal all");
  await tapTwice("Close voting", "Voting is closed");
  expect(await stage()).toMatchObject({ voting: "closed", hidden: true });
  await tapTwice("Reveal the next place", "Reveal the next place");
  await expect(button(host, "Reveal the next place")).toBeEnabled();
  expect((await owner.get("screen", PARTY)).unrevealed).toBe(3);
  expect(requests.filter((path) => path === "/api/cue")).toHaveLength(4);

  await unfold(host, "quick-prize");
  await fill(host, { Prize: "Kettle", Winners: "2" }, "Show the prize");
  await tapTwice("Start the draw", "Stop");
  await tapTwice("Stop", "End with thanks");
  await tap(host.getByText("Not here?").first(), 3);
  expect((await owner.get("prizes", PARTY)).draws, "it asks first").toHaveLength(1);
  await tap(button(host, "Absent: redraw"), 2);
  await expect(button(host, "End with thanks")).toBeEnabled();
  await expect.poll(async () => (await owner.get("prizes", PARTY)).draws.length).toBe(2);
  expect(requests.filter((path) => path === "/api/draw_prize")).toHaveLength(2);
});

test("a new question moves no button of the queue, and a button that it does move ignores a tap", async ({
  site,
  owner,
  browse,
}) => {
  await createParty(owner, ["Listed"], { approval: "required" });
  await owner.post("add_step", { ...PARTY, kind: "slide", title: "Break" });
  const guest = await site.join("party", { nickname: "Ann" });
  const host = await openLive(await browse({ as: owner, viewport: { width: 400, height: 1700 } }), "/b/party/console");
  const [answered, go] = [button(host, "Mark answered"), button(host, "Go there")];
  const [top, finger] = [await topOf(answered), await middleOf(go)];
  await guest.post("publish", { ...PARTY, title: "Waiting", content: "Its details" });
  // From within the page, so that the tap comes in the very moment after the change.
  await host.evaluate(async ({ x, y }) => {
    while (!document.querySelector(".waiting")) await new Promise(requestAnimationFrame);
    const moved = [...document.querySelectorAll(".running-order button, .waiting button")];
    for (const target of moved)
      target.dispatchEvent(
        new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX: x, clientY: y }),
      );
  }, finger);
  await expect(host.locator(".waiting")).toContainText("Its details");
  await expect(button(host, "Approve")).toBeEnabled();
  expect(await topOf(answered)).toBe(top);
  expect((await owner.get("board", PARTY)).stage.step).toBe(1);
  expect((await owner.get("article", { ...PARTY, id: 2 })).status).toBe("pending");
});

test("Approve on a stale screen neither publishes other text nor undoes a removal", async ({ site, owner, browse }) => {
  await createParty(owner, [], { approval: "required" });
  await cue(owner, "pause");
  const guest = await site.join("party", { nickname: "Ann" });
  await guest.post("publish", { ...PARTY, title: "Harmless" });
  const status = async () => (await owner.get("article", { ...PARTY, id: 1 })).status;
  const host = await browse({ as: owner });
  await cutStream(host);
  await openHydrated(host, "/b/party/console");

  await guest.post("edit_article", { ...PARTY, article: 1, title: "Swapped" });
  await press(host, "Approve");
  await expect(host.getByRole("alert")).toContainText("had just changed");
  await expect(host.getByText("Swapped")).toBeVisible();
  expect(await status()).toBe("pending");

  await owner.post("moderate", { ...PARTY, article: 1, status: "hidden" });
  await press(host, "Approve");
  await expect(button(host, "Show again")).toBeVisible();
  expect(await status()).toBe("hidden");

  await cue(owner, "close");
  await press(host, "Open voting");
  await expect(button(host, "Reopen voting")).toBeVisible();
  expect((await owner.get("board", PARTY)).stage.voting).toBe("closed");
});

test("Approve on a live console is refused once if the text was swapped under it", async ({ site, owner, browse }) => {
  await createParty(owner, [], { approval: "required" });
  const guest = await site.join("party", { nickname: "Ann" });
  for (const [article, path] of [
    [1, "console"],
    [2, "reports"],
    [3, "a/3"],
  ]) {
    await guest.post("publish", { ...PARTY, title: `Harmless ${article}` });
    const status = async () => (await owner.get("article", { ...PARTY, id: article })).status;
    const host = await openLive(await browse({ as: owner }), `/b/party/${path}`);
    await guest.post("edit_article", { ...PARTY, article, title: `Swapped ${article}` });
    await expect(host.getByText(`Swapped ${article}`)).toBeVisible();
    await press(host, "Approve");
    await expect(host.getByRole("alert")).toContainText("had just changed");
    expect(await status()).toBe("pending");
    await press(host, "Approve");
    await expect.poll(status).toBe("listed");
  }
});

test("the cues hold still as questions come, and a notice keeps taps from what it hides", async ({
  site,
  owner,
  browse,
}) => {
  await createParty(owner, ["One", "Two", "Three", "Four"]);
  const guest = await site.join("party", { nickname: "Ann" });
  const host = await openLive(await browse({ as: owner, ...PHONE }), "/b/party/console");
  await scrollTo(button(host, "Close voting"));
  const top = await topOf(button(host, "Close voting"));
  await guest.post("publish", { ...PARTY, title: "Five" });
  await expect(host.getByText("Five")).toBeAttached();
  expect(await topOf(button(host, "Close voting"))).toBe(top);

  for (const id of ["quick-rain", "quick-prize"]) await unfold(host, id);
  await host.getByLabel("Prize", { exact: true }).fill("Kettle");
  await fill(host, { Total: "5" }, "Start the rain");
  await expect(notice(host)).toBeVisible();
  const [cover, draw] = [await middleOf(notice(host)), await middleOf(button(host, "Show the prize"))];
  await host.evaluate((distance) => scrollBy(0, distance), draw.y - cover.y);
  await host.mouse.click(cover.x, cover.y);
  await expect(notice(host)).toHaveCount(0, { timeout: 2000 });
  expect((await owner.get("programme", PARTY)).steps).toHaveLength(1);
});

test("an abandoned draft does not replace a newer text unseen", async ({ owner, browse }) => {
  await owner.post("publish", { title: "A", content: "First" });
  const page = await openLive(await browse({ as: owner }), "/b/main/a/1/options");
  await page.locator("#form-edit textarea").fill("Abandoned");
  await owner.post("edit_article", { article: 1, content: "From the laptop" });
  await openLive(page, "/b/main/a/1/options");
  await expect(page.locator("#form-edit textarea")).toHaveValue("Abandoned");
  await press(page, "Save");
  await expect(page.locator(".stored-version")).toContainText("From the laptop");
  await expect(page.locator(".stored-version")).toBeVisible();
  await press(page, "Save");
  await expect(page.locator(".article")).toContainText("Abandoned");
});

test("a double tap on a comment's vote casts it once, and shows what is stored", async ({ site, owner, browse }) => {
  await owner.post("publish", { title: "A" });
  await owner.post("post_comment", { article: 1, content: "Well said" });
  const ann = await site.signUp("Ann");
  const page = await openLive(await browse({ as: ann }), "/b/main/a/1");
  for (const vote of [comment(page, 1).locator(".vote"), page.locator(".article .vote")]) {
    await tap(vote, 2);
    await expect(vote).toBeEnabled();
    await expect(vote).toHaveAttribute("aria-pressed", "true");
    await expect(vote).toHaveAccessibleName("Vote 2");
  }
  expect(await ann.get("comment", { id: 1 })).toMatchObject({ votes: 2, voted: true });
  expect(await ann.get("article", { id: 1 })).toMatchObject({ votes: 2, voted: true });
});

test("more taps on rain follow no link before the share has been seen", async ({ site, owner, browse }) => {
  const page = await openLive(await browse({ as: await site.signUp("Ann"), ...PHONE, reducedMotion: "reduce" }), "/");
  await startRain(owner, "main");
  const drop = button(page, "Catch a red packet");
  // It lies where the envelope's link will be.
  await drop.evaluate((it) => Object.assign(it.style, { top: "500px", left: "150px" }));
  const { x, y } = await middleOf(drop);
  await tap(drop, 3);
  await expect(page.getByRole("dialog")).toContainText("added to your wallet");
  await expect(page).toHaveURL("/");
  expect(await page.evaluate((at) => document.elementFromPoint(at.x, at.y)?.textContent, { x, y })).toBe(
    "See who got what",
  );
});
