import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { check } from "../support/accessibility";
import { fromMenu, section } from "../support/actions";
import { expect, fill, heading, link, openHydrated, PHONE, row, test } from "../support/fixtures";
import { PASSWORD } from "../support/site";

const choose = (page: Page, option: string) => page.getByRole("radio", { name: option, exact: true }).check();
const envelope = (page: Page) => page.getByRole("button", { name: "Open the red packet from Olive" });
const share = (page: Page) => page.locator("dialog[open] .amount");

async function send(page: Page, fields: Record<string, string>) {
  await fill(page, fields, "Send the packet");
  await expect(heading(page)).toHaveText("Red packet from Olive");
}

for (const javaScriptEnabled of [true, false]) {
  const open = (page: Page, url: string) => (javaScriptEnabled ? openHydrated(page, url) : page.goto(url));
  test(`an equal packet with a passphrase, JavaScript ${javaScriptEnabled}`, async ({ site, owner, browse }) => {
    const ann = await browse({ as: await site.signUp("Ann"), javaScriptEnabled, ...PHONE });
    const olive = await browse({ as: owner, javaScriptEnabled });
    await open(olive, "/b/main/send");
    await choose(olive, "Equal");
    await choose(olive, "Passphrase");
    await expect(olive.getByLabel("Total")).toBeHidden();
    await fill(olive, { "Each share": "2", Shares: "3" }, "Send the packet");
    await expect(olive.getByRole("alert")).toContainText("The passphrase: please fill this in");
    await send(olive, { "The passphrase": "Open Sesame" });

    await open(ann, "/");
    await link(ann, "Red packet from Olive").click();
    await fill(ann, { "The passphrase": "open barley" }, "Open it");
    await expect(ann.getByRole("alert")).toContainText("That is not the passphrase");
    await fill(ann, { "The passphrase": "ｏｐｅｎsesame" }, "Open it");
    await expect(ann.locator(".mine .amount")).toHaveText("2.00");

    await olive.getByText("Close it early").click();
    await olive.getByRole("button", { name: "Close and take back the rest" }).click();
    await expect(olive.getByText("Closed: 4.00 went back")).toBeVisible();
    await expect(link(olive, /Wallet 9,998.00/)).toBeVisible();
  });
}

test("a named packet is refused to others", async ({ site, owner, browse }) => {
  const [ann, bob] = [await site.signUp("Ann"), await site.signUp("Bob")];
  const olive = await openHydrated(await browse({ as: owner }), "/b/main/send");
  await choose(olive, "Named");
  await fill(olive, { Total: "5", Shares: "1", Names: "Anne" }, "Send the packet");
  await expect(olive.getByLabel("Names")).toHaveAccessibleDescription(/No member is named “Anne”/);
  await send(olive, { Names: "ann" });

  const bobs = await openHydrated(await browse({ as: bob }), "/");
  await envelope(bobs).click();
  await expect(bobs.getByRole("dialog")).toContainText("only for the members that its sender named");
  const anns = await openHydrated(await browse({ as: ann }), "/");
  await envelope(anns).click();
  await expect(share(anns)).toHaveText("5.00");
});

test("a visitor is told before signing up that a packet is for earlier members", async ({ owner, browse }) => {
  const olive = await openHydrated(await browse({ as: owner }), "/b/main/send");
  await send(olive, { Total: "5", Shares: "2" });
  const visitor = await openHydrated(await browse(), "/");
  await envelope(visitor).click();
  await expect(visitor.getByText("A new account cannot have a share")).toBeVisible();
  await expect(link(visitor, "Sign up to open it")).toBeHidden();
});

test("a packet's link brings a newcomer back to it, and the luckiest sends the next", async ({ owner, browse }) => {
  await owner.post("set_welcome_gift", { welcome_gift: "1" });
  const olive = await openHydrated(await browse({ as: owner }), "/b/main/send");
  await olive.getByLabel("Those who sign up or join after it opens").selectOption("May grab too");
  await send(olive, { Total: "8.88", Shares: "1" });
  await expect(olive.getByAltText("A QR code of the link")).toHaveJSProperty("complete", true);

  const ann = await openHydrated(await browse(PHONE), await olive.getByLabel("Link", { exact: true }).inputValue());
  await link(ann, "Sign up to open it").click();
  await fill(ann, { Name: "Ann", Password: PASSWORD }, "Sign up");
  await envelope(ann).click();
  await ann.getByRole("button", { name: "Close", exact: true }).click();
  await expect(olive.getByText(/All taken in [\d.]+ seconds/)).toBeVisible();
  await expect(link(olive, "Send the next one")).toBeHidden();
  await link(ann, "Send the next one").click();
  await ann.getByRole("button", { name: "Send the packet" }).click();
  await expect(heading(ann)).toHaveText("Red packet from Ann");
  await expect(link(ann, /Wallet 1.00/)).toBeVisible();
});

test("a set time is the sender's, and the countdown the server's", async ({ owner, browse }) => {
  const olive = await browse({ as: owner, timezoneId: "Asia/Shanghai" });
  await olive.clock.setSystemTime(Date.now() - 5 * 60_000);
  await openHydrated(olive, "/b/main/send");
  await choose(olive, "At a time");
  const opensAt = Math.floor(Date.now() / 60_000) * 60 + 3 * 60;
  await send(olive, {
    Total: "5",
    Shares: "2",
    "Opening time": new Date((opensAt + 8 * 3600) * 1000).toISOString().slice(0, 16),
  });
  expect((await owner.get("packet", { id: 1 })).opens_at).toBe(opensAt);
  await expect(olive.getByRole("timer")).toHaveText(/^Opens in [123]:\d\d$/);
  await envelope(olive).click();
  await expect(olive.getByRole("dialog")).toContainText(/Opens in [123]:\d\d/);
});

test("rain falls on every viewer's page, and a tap takes one share", async ({ site, owner, browse }) => {
  const ann = await openHydrated(await browse({ as: await site.signUp("Ann"), ...PHONE }), "/b/main/publish");
  const bob = await browse({ as: await site.signUp("Bob"), reducedMotion: "reduce" });
  const olive = await openHydrated(await browse({ as: owner }), "/b/main/send");
  await choose(olive, "Soon");
  await olive.getByLabel("Countdown").selectOption("10");
  await olive.getByLabel("Rain").check();
  await send(olive, { Total: "5", Shares: "2" });
  await expect(ann.getByText("Rain is coming from Olive")).toBeVisible();
  await openHydrated(bob, "/");

  await expect(ann.getByText("Tap an envelope!")).toBeVisible({ timeout: 20_000 });
  const drop = ann.locator(".drops button").first();
  await expect(drop).toBeInViewport({ ratio: 1 });
  const { x, y } = await drop.evaluate((falling) => {
    for (const animation of document.getAnimations()) animation.pause();
    return falling.getBoundingClientRect().toJSON();
  });
  await ann.touchscreen.tap(x + 35, y + 50);
  await expect(share(ann)).toBeVisible();
  await expect(ann.locator(".drops")).toHaveCount(0);

  await bob.getByRole("button", { name: "Catch a red packet" }).click();
  await expect(share(bob)).toBeVisible();
  await expect(olive.locator(".takers li")).toHaveText([/Ann/, /Bob/]);
  await expect(olive.locator(".drops")).toHaveCount(0);
});

test("a reader tips an author and pins a packet, which shows on the row", async ({ site, owner, browse }) => {
  const author = await site.signUp("Ann");
  await author.post("publish", { title: "Worth it" });
  const ann = await openHydrated(await browse({ as: author }), "/");
  const olive = await openHydrated(await browse({ as: owner }), "/b/main/a/1");
  await olive.getByText("Tip the author").click();
  await fill(olive, { Amount: "2,5" }, "Give the tip");
  await expect(olive.getByText("Readers have tipped 2.50")).toBeVisible();
  await expect(link(ann, /Wallet 2.50/)).toBeVisible();

  await link(olive, "Pin a red packet to this article").click();
  await send(olive, { Total: "1", Shares: "1" });
  await row(ann, "Worth it").getByRole("link", { name: "Red packet" }).click();
  await expect(ann).toHaveURL("/b/main/p/1");

  await fromMenu(olive, "Run this board");
  await section(olive, "Points");
  await choose(olive, "Every member");
  await fill(olive, { Amount: "10" }, "Issue");
  await expect(link(ann, /Wallet 12.50/)).toBeVisible();
});

test("the browser redoes a real draw, and catches a changed share or seed", async ({ site, owner, browse }) => {
  const ann = await site.signUp("Ann");
  await owner.post("send_packet", { total: "100", shares: 3 });
  await ann.post("grab", { packet: 1 });
  const page = await openHydrated(await browse(), "/b/main/p/1");
  const checkButton = page.getByRole("button", { name: "Check this draw" });
  await page.getByText("The draw").click();
  await expect(page.getByText("Revealed when the packet ends")).toBeVisible();
  await expect(checkButton).toBeHidden();
  await owner.post("grab", { packet: 1 });
  await owner.post("close_packet", { packet: 1 });
  await checkButton.click();
  await expect(page.getByText("gives all 2 shares that were paid")).toBeVisible();

  const real = await owner.get("packet", { id: 1 });
  const grabs = [real.grabs[0], { ...real.grabs[1], amount: "99.99" }];
  await page.route("**/api/packet?*", (route) => route.fulfill({ json: { ...real, grabs } }));
  await checkButton.click();
  await expect(page.getByText("share 2 is not what the seed gives")).toBeVisible();

  await page.unrouteAll();
  await page.route("**/api/packet?*", (route) => route.fulfill({ json: { ...real, seed: "0".repeat(64) } }));
  await checkButton.click();
  await expect(page.getByText("the seed does not fit the commitment")).toBeVisible();
});

test("the published test vectors hold in WASM", async ({ owner, browse }) => {
  await owner.post("send_packet", { total: "1", shares: 1 });
  await owner.post("grab", { packet: 1 });
  const real = await owner.get("page", { url: "/b/main/p/1" });
  const vectors = JSON.parse(readFileSync(new URL("../../docs/draw-vectors.json", import.meta.url), "utf8"));
  for (const { shares, ...draw } of vectors) {
    const { packet: template } = real.view.packet;
    const grabs = shares.map((amount: string, index: number) => ({
      ...template.grabs[0],
      position: index + 1,
      amount,
    }));
    const packet = { ...template, ...draw, shares: shares.length, taken: shares.length, grabs, mine: null };
    const page = await openHydrated(await browse(), "/b/main/packets");
    await page.route("**/api/page?*", (route) =>
      route.fulfill({ json: { ...real, view: { packet: { packet, link: "" } } } }),
    );
    await page.route("**/api/packet?*", (route) => route.fulfill({ json: packet }));
    await link(page, "Red packet from Olive").click();
    await page.getByText("The draw").click();
    await page.getByRole("button", { name: "Check this draw" }).click();
    await expect(page.locator(".draw .fair")).toContainText(
      shares.length > 1 ? `all ${shares.length} shares` : "the share",
    );
  }
});

test("older packets take the places of those that are emptied", async ({ owner, browse }) => {
  for (let count = 0; count < 10; count++) await owner.post("send_packet", { total: "1", shares: 1 });
  const page = await openHydrated(await browse(), "/");
  for (let packet = 3; packet <= 10; packet++) await owner.post("grab", { packet });
  await expect(envelope(page)).toHaveCount(2);
});

test("a reported packet is removed from every page, and refunded", async ({ site, owner, browse }) => {
  const [sender, reporter] = [await site.signUp("Spammer"), await site.signUp("Ann")];
  await owner.post("issue_points", { name: "Spammer", amount: "5" });
  await sender.post("send_packet", { total: "5", shares: 5, greeting: "Buy my pills" });
  const front = await openHydrated(await browse(), "/");
  const spammer = await openHydrated(await browse({ as: sender }), "/b/main/p/1");

  const ann = await openHydrated(await browse({ as: reporter, ...PHONE }), "/b/main/p/1");
  await link(ann, "Report").click();
  await check(ann);
  await fill(ann, { Reason: "Spam" }, "Send the report");
  await expect(ann.getByText("The moderators have your report")).toBeVisible();

  const olive = await browse({ as: owner });
  await olive.goto("/b/main/reports");
  await expect(olive.getByText("Ann: Spam")).toBeVisible();
  await check(olive);
  await expect(front.getByText("Buy my pills")).toBeVisible();
  await olive.getByText("Remove", { exact: true }).click();
  await olive.getByRole("button", { name: "Remove it for good" }).click();
  await expect(olive.getByText("Buy my pills")).toBeHidden();
  await expect(front.getByText("Buy my pills")).toBeHidden();
  await expect(spammer.getByText("Removed by a moderator")).toBeVisible();
  await expect(link(spammer, /Wallet 5.00/)).toBeVisible();
});
