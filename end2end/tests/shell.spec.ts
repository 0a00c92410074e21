// Every page is part of the single-page app.
import type { Page } from "@playwright/test";
import { check } from "../support/accessibility";
import { press, setHidden } from "../support/actions";
import { createParty, cue, importRoster, PARTY, startRain } from "../support/boards";
import { button, expect, fill, heading, link, openLive, PHONE, test, titles, voteButton } from "../support/fixtures";
import { type Caller, PASSWORD } from "../support/site";

/** Follows a link to `url`, whether or not this page has one. */
async function go(page: Page, url: string) {
  await page.evaluate((href) => {
    const link = Object.assign(document.createElement("a"), { href });
    document.body.append(link);
    link.click();
    link.remove();
  }, url);
  await expect(page).toHaveURL(url);
}

async function codeOf(owner: Caller): Promise<string> {
  return new URL((await owner.get("screen", PARTY)).link).searchParams.get("code") ?? "";
}

test("on every page of a board, rain, a prize and the badge arrive without a page load", async ({
  site,
  owner,
  browse,
}) => {
  test.setTimeout(240_000);
  await createParty(owner, ["Choir"], { commenting: "members" });
  await owner.post("post_comment", { ...PARTY, article: 1, content: "Hello" });
  await owner.post("send_packet", { ...PARTY, total: "1", shares: 1 });
  const paths = [
    ...["", "/new", "/a/1", "/a/1/options", "/c/1", "/c/1/options", "/publish", "/search?q=choir", "/tags", "/saved"],
    ...["/u/1", "/inbox", "/log", "/reports", "/wallet", "/packets", "/p/1", "/p/1/options", "/send", "/prizes"],
    ...["/results", "/join"],
  ];
  const page = await openLive(await browse({ ...PHONE, reducedMotion: "reduce" }), "/b/party/join");
  let pageLoads = 0;
  page.on("load", () => pageLoads++);

  // Nobody wins twice, so each page has a guest of its own, who is the only one left to win.
  for (const [number, path] of paths.entries()) {
    await test.step(path || "the front page", async () => {
      const guest = await site.join("party", { nickname: `Guest${number}` });
      if (path === "/reports") await owner.post("set_role", { ...PARTY, person: number + 2, role: "moderator" });
      await page.context().addCookies([{ name: "session", value: guest.token, url: site.origin }]);
      await go(page, `/b/party${path}`);
      await expect(link(page, new RegExp(`Guest${number}`))).toBeVisible();
      const { id } = await startRain(owner, "party");
      await owner.post("draw_prize", { ...PARTY, prize: `Prize ${number}`, count: 1 });
      await owner.post("post_comment", { ...PARTY, article: 1, content: `@Guest${number} hello` });
      await expect(link(page, "Inbox 1")).toBeVisible();
      await expect(button(page, "Catch a red packet")).toBeInViewport();
      await expect(page.getByText(`You have won: Prize ${number}`)).toBeInViewport();
      await owner.post("close_packet", { ...PARTY, packet: id });
    });
  }
  expect(pageLoads).toBe(0);
});

test("rain that is caught on the Wallet page shows its amount, and joins the statement", async ({
  site,
  owner,
  browse,
}) => {
  const ann = await openLive(await browse({ as: await site.signUp("Ann"), reducedMotion: "reduce" }), "/b/main/wallet");
  await startRain(owner, "main", { total: "8.88" });
  await press(ann, "Catch a red packet");
  await expect(ann.locator(".statement li")).toHaveText([/from Olive.*\+8.88/]);
  await expect(ann.locator("dialog .amount")).toHaveText("8.88");
  await expect(ann.locator("dialog .amount")).toBeVisible();
});

test("rows in a search and a profile are live, and the inbox and the results keep up", async ({
  site,
  owner,
  browse,
}) => {
  await createParty(owner, ["Choir", "Chorus"], { commenting: "members" });
  await cue(owner, "open");
  const ann = await site.join("party", { nickname: "Ann" });
  const page = await openLive(await browse({ as: ann }), "/b/party/search?q=choir");
  await (await site.join("party", { nickname: "Bob" })).post("vote", { ...PARTY, article: 1 });
  await expect(voteButton(page, "Choir")).toHaveAccessibleName("Vote 1");
  await go(page, "/b/party/u/1");
  await owner.post("delete_article", { ...PARTY, article: 2 });
  await expect(titles(page)).toHaveText(["Deleted", "Choir"]);

  await go(page, "/b/party/inbox");
  await owner.post("post_comment", { ...PARTY, article: 1, content: "@Ann hello" });
  await expect(link(page, "Olive mentioned you")).toBeVisible();
  await cue(owner, "hide");
  await go(page, "/b/party/results");
  await expect(page.getByText("The counts are hidden")).toBeVisible();
  await cue(owner, "reveal");
  await expect(page.getByRole("row", { name: "Choir" })).toBeVisible();
});

test("an envelope that is tapped early counts down and opens, and lets the rain be caught", async ({
  site,
  owner,
  browse,
}) => {
  const ann = await browse({ as: await site.signUp("Ann"), ...PHONE, reducedMotion: "reduce" });
  await openLive(ann, "/");
  const envelope = (greeting: string) => ann.locator(".envelope", { hasText: greeting }).getByRole("button");
  await owner.post("send_packet", { total: "1", shares: 1, opens_in: 600, greeting: "Much later" });
  await envelope("Much later").click();
  await expect(ann.getByRole("dialog")).toContainText(/Opens in (10:0|9:5)\d/);
  await check(ann);
  await startRain(owner, "main", { total: "2" });
  await press(ann, "Catch a red packet");
  await expect(ann.locator("dialog .amount")).toHaveText("2.00");
  await press(ann, "Close");

  await owner.post("send_packet", { total: "3", shares: 1, opens_in: 4, greeting: "Soon" });
  await envelope("Soon").click();
  await expect(ann.getByRole("dialog")).toContainText(/Opens in 0:0\d/);
  await expect(ann.locator("dialog .amount")).toHaveText("3.00");
  await ann.keyboard.press("Escape");
  await expect(ann.getByRole("dialog")).toBeHidden();
});

test("a private board says why access has ended, and offers the way back in", async ({ site, owner, browse }) => {
  await createParty(owner, ["Choir"], { preset: "contest", visibility: "private" });
  await importRoster(owner, "Staff number,Name,Phone\n101,Ann Lee,138 0000 1111\n102,Bo Chen,138 0000 2222");
  const code = await codeOf(owner);
  const ann = await openLive(
    await browse({ as: await site.join("party", { code, key: "101", secret: "1111" }) }),
    "/b/party",
  );
  const bo = await openLive(
    await browse({ as: await site.join("party", { code, key: "102", secret: "2222" }) }),
    "/b/party",
  );
  const says = async (page: Page, words: string) => {
    await expect(page.getByRole("alert")).toContainText(words);
    await expect(page.getByText("Choir")).toBeHidden();
    await expect(page.getByText("Reconnecting")).toBeHidden();
  };
  const joinAgain = async () => {
    await link(ann, "Join again").click();
    const stream = ann.waitForResponse("**/live?*");
    await fill(ann, { "Staff number": "101", "Phone: the last 4 digits": "1111" }, "Join");
    await expect(ann.getByText("Choir")).toBeVisible();
    await stream;
  };

  await owner.post("set_role", { ...PARTY, person: 3, role: "banned" });
  await says(bo, "You have been banned");
  await check(bo);
  await expect(bo.locator(".purse")).toBeHidden();
  await owner.post("set_role", { ...PARTY, person: 3, role: "member" });
  await expect(bo.getByText("Choir")).toBeVisible({ timeout: 25_000 });
  await owner.post("release", { ...PARTY, row: 0 });
  await says(ann, "may have released your row");
  await joinAgain();

  await setHidden(ann, true);
  await owner.post("clear_rehearsal", { ...PARTY, confirmation: "party" });
  await setHidden(ann, false);
  await says(ann, "has cleared the rehearsal");
  await joinAgain();
  await owner.post("delete_board", { ...PARTY, confirmation: "party" });
  await says(ann, "This board has been deleted, or is no longer open to you.");
});

test("a public board stays readable after a ban or the end of a session, and says so", async ({
  site,
  owner,
  browse,
}) => {
  await owner.post("publish", { title: "A" });
  const caller = await site.signUp("Ann");
  const ann = await openLive(await browse({ as: caller }), "/");
  await owner.post("set_role", { person: 2, role: "banned" });
  await expect(ann.getByText("You have been banned")).toBeInViewport();
  await expect(voteButton(ann, "A")).toBeDisabled();
  await owner.post("set_role", { person: 2, role: "member" });
  await expect(ann.getByText("You have been banned")).toBeHidden();

  await caller.post("sign_out");
  await expect(ann.getByText("You have been signed out")).toBeInViewport({ timeout: 25_000 });
  await link(ann, "Sign in").click();
  await fill(ann, { Name: "Ann", Password: PASSWORD }, "Sign in");
  await expect(heading(ann)).toHaveText("Hot");
  await expect(ann.getByText("You have been signed out")).toBeHidden();
});
