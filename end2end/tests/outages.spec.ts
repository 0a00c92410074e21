// What a page does when replies are lost, or the server is away.
import { loseNextReply, loseReplies, press, requestsOf } from "../support/actions";
import { createParty, cue, PARTY, startRain } from "../support/boards";
import { button, expect, link, notice, openLive, PHONE, test, titles, voteButton } from "../support/fixtures";

test("a cue, a vote and a grab whose reply was lost are sent again by the page", async ({ site, owner, browse }) => {
  await createParty(owner, ["A"]);
  const ann = await site.join("party", { nickname: "Ann" });
  const guest = await openLive(await browse({ as: ann, ...PHONE, reducedMotion: "reduce" }), "/b/party");
  const host = await openLive(await browse({ as: owner }), "/b/party/console");

  await loseNextReply(guest, "vote");
  await Promise.all([guest.waitForResponse("**/api/vote"), voteButton(guest, "A").click()]);
  await expect(voteButton(guest, "A")).toHaveAttribute("aria-pressed", "true");
  await expect(notice(guest)).toHaveCount(0);

  await loseNextReply(host, "cue");
  await Promise.all([host.waitForResponse("**/api/cue"), press(host, "Close voting")]);
  await expect(button(host, "Reopen voting")).toBeEnabled();
  await expect(host.getByRole("alert")).toHaveCount(0);

  await loseNextReply(guest, "grab");
  await startRain(owner, "party");
  await press(guest, "Catch a red packet");
  await expect(guest.locator("dialog .amount")).toHaveText("1.00");
});

test("a cue that was never answered is forgotten once the console shows that it worked", async ({ owner, browse }) => {
  await createParty(owner, ["A"]);
  const host = await openLive(await browse({ as: owner }), "/b/party/console");
  await loseReplies(host, "cue");
  await press(host, "Close voting");
  await expect(button(host, "Reopen voting")).toBeEnabled();
  await expect(host.getByRole("alert")).toHaveCount(0);

  await host.unrouteAll();
  await cue(owner, "open");
  await press(host, "Close voting");
  await expect(button(host, "Reopen voting")).toBeVisible();
  expect((await owner.get("board", PARTY)).stage.voting).toBe("closed");
});

test("while the server is away a page stays, asks for little, and then catches up", async ({ site, owner, browse }) => {
  await owner.post("publish", { title: "Before" });
  const page = await openLive(await browse(), "/");
  const requests = requestsOf(page);
  await site.stop();
  for (let tries = 0; tries < 8; tries++) await page.waitForRequest("**/live?*");
  // After the first, second and fourth of those, and perhaps the eighth.
  expect(requests.length, requests.join()).toBeLessThanOrEqual(4);

  await link(page, "New").click();
  await expect(notice(page)).toContainText("could not be reached");
  await site.start();
  await owner.post("publish", { title: "After" });
  await page.mouse.move(0, 0);
  await expect(titles(page)).toHaveText(["After", "Before"]);
});
