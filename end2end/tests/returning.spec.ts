// Back and reload return to the same row.
import type { Locator, Page } from "@playwright/test";
import { press, scrollTo, topOf } from "../support/actions";
import { fillEarlier } from "../support/boards";
import {
  comment,
  expect,
  fill,
  heading,
  link,
  openHydrated,
  openLive,
  PHONE,
  row,
  test,
  voteButton,
} from "../support/fixtures";
import { PASSWORD } from "../support/site";

const BACK = { tag: "@back" };

// Playwright's own `goBack` waits for a load, which a page that was kept alive does not have.
const goBack = (page: Page) => page.evaluate(() => history.back());

async function isAt(target: Locator, top: number) {
  await expect(target).toBeInViewport();
  await expect.poll(() => topOf(target)).toBe(top);
}

test("Back and reload return to a row under Earlier, on the second page", BACK, async ({ owner, browse }) => {
  await fillEarlier(owner, 45);
  const page = await openLive(await browse(PHONE), "/");
  await page.getByText("Earlier", { exact: true }).click();
  await link(page, "More").click();
  const line = row(page, "Article 15");
  await scrollTo(line);
  const top = await topOf(line);
  await line.locator(".title").click();
  await expect(heading(page)).toHaveText("Article 15");
  await owner.post("delete_article", { article: 30 });
  await goBack(page);
  await isAt(line, top);
  await expect(line.locator(".title")).toBeFocused();
  await page.reload();
  await isAt(line, top);
});

test(
  "Back returns to row 24 of New, which has been pushed off the page",
  BACK,
  async ({ site, owner, hasBackCache, browse }) => {
    const elsewhere = `${site.origin.replace("127.0.0.1", "party.test")}/healthz`;
    for (let number = 1; number <= 30; number++) {
      await owner.post("publish", { title: `Article ${number}`, link: number === 7 ? elsewhere : "" });
    }
    const page = await openLive(await browse(), "/b/main/new");
    await page.evaluate(() =>
      addEventListener("pageshow", () => document.documentElement.toggleAttribute("data-kept-alive", true)),
    );
    const line = row(page, "Article 7");
    await line.scrollIntoViewIfNeeded();
    const top = await topOf(line);
    // The first is a page of the app, and the second is on another site.
    for (const [way, url] of [
      [".talk", "/b/main/a/7"],
      [".title", elsewhere],
    ]) {
      await line.locator(way).click();
      await expect(page).toHaveURL(url);
      for (const title of ["One more", "Another"]) await owner.post("publish", { title });
      await goBack(page);
      await isAt(line, top);
    }
    await expect(page.locator("html[data-kept-alive]")).toHaveCount(hasBackCache ? 1 : 0);
    await press(page, "Show the new order");
    await expect(page.getByText("Another")).toHaveCount(2);
  },
);

test("a vote on a search result shows after Back", BACK, async ({ site, owner, browse }) => {
  await owner.post("publish", { title: "Apples" });
  const page = await openLive(await browse({ as: await site.signUp("Ann") }), "/");
  await link(page, "Search").click();
  await expect(page.getByRole("searchbox")).toBeFocused();
  await page.keyboard.type("apples\n");
  await expect(page).toHaveURL("/b/main/search?q=apples");
  await voteButton(page, "Apples").click();
  await link(page, "Redboard").click();
  await expect(heading(page)).toHaveText("Hot");
  await goBack(page);
  await expect(page.getByRole("searchbox")).toHaveValue("apples");
  await expect(voteButton(page, "Apples")).toHaveAccessibleName("Vote 2");
  await expect(voteButton(page, "Apples")).toHaveAttribute("aria-pressed", "true");
});

test("what is half written outlives a reload, and its article", async ({ site, owner, browse }) => {
  for (const title of ["To be deleted", "To be removed"]) await owner.post("publish", { title });
  const page = await openHydrated(await browse({ as: await site.signUp("Ann") }), "/b/main/publish");
  await page.getByLabel("Title").fill("Half a title");
  await page.reload();
  await expect(page.getByLabel("Title")).toHaveValue("Half a title");

  await openLive(page, "/b/main/a/1");
  await page.getByLabel("Your comment").fill("Half a comment");
  await owner.post("delete_article", { article: 1 });
  await expect(heading(page)).toHaveText("Deleted");
  await page.reload();
  await expect(page.getByLabel("Your comment")).toHaveValue("Half a comment");
  await expect(page.getByLabel("Your comment")).toBeVisible();

  await openLive(page, "/b/main/a/2");
  await page.getByLabel("Your comment").fill("Half of another");
  await owner.post("moderate", { article: 2, status: "hidden" });
  await page.reload();
  await expect(page.getByText("removed by a moderator")).toBeVisible();
  await expect(page.getByText("Half of another")).toBeVisible();
  await press(page, "Throw it away");
  await openHydrated(page, "/b/main/a/2");
  await expect(page.getByText("Half of another")).toBeHidden();
});

test("a vote that is tapped while signed out is cast after signing in, in its place", async ({
  site,
  owner,
  browse,
}) => {
  await site.signUp("Ann");
  for (let number = 1; number <= 35; number++) await owner.post("publish", { title: `Article ${number}` });
  const page = await openLive(await browse(PHONE), "/b/main/new");
  await link(page, "More").click();
  const vote = voteButton(page, "Article 6");
  await scrollTo(vote);
  const top = await topOf(vote);
  await vote.click();
  await fill(page, { Name: "Ann", Password: PASSWORD }, "Sign in");
  await expect(vote).toHaveAttribute("aria-pressed", "true");
  await isAt(vote, top);
  await expect.poll(async () => (await owner.get("article", { id: 6 })).votes).toBe(2);
});

test("a comment on a thread of over 200 is shown to its writer, with or without JavaScript", async ({
  owner,
  browse,
}) => {
  await owner.post("publish", { title: "A" });
  await Promise.all(Array.from({ length: 205 }, () => owner.post("post_comment", { article: 1, content: "Early" })));
  for (const [id, javaScriptEnabled] of [
    [206, true],
    [207, false],
  ] as const) {
    const page = await browse({ as: owner, javaScriptEnabled });
    await (javaScriptEnabled ? openHydrated(page, "/b/main/a/1") : page.goto("/b/main/a/1"));
    await page.locator("textarea").fill("Late");
    await page.locator("#form-comment .primary").click();
    await expect(comment(page, id)).toBeInViewport();
  }
});

test("after More, the keyboard goes on from the first new row", async ({ site, owner, browse }) => {
  for (let number = 1; number <= 30; number++) await owner.post("publish", { title: `Article ${number}` });
  const page = await openHydrated(await browse({ as: await site.signUp("Ann") }), "/b/main/new");
  await link(page, "More").press("Enter");
  await expect(row(page, "Article 5")).toBeVisible();
  await page.keyboard.press("Tab");
  await expect(voteButton(page, "Article 5")).toBeFocused();
});
