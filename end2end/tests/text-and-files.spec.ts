import type { Page } from "@playwright/test";
import { check } from "../support/accessibility";
import { press } from "../support/actions";
import { createParty } from "../support/boards";
import { comment, expect, fill, link, openHydrated, openLive, PHONE, row, test, titles } from "../support/fixtures";

const choose = (page: Page, name: string, text: string) =>
  page.getByLabel("File").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

test("names are offered after an @, and the one that is taken is told and linked", async ({ site, owner, browse }) => {
  await owner.post("publish", { title: "Talk" });
  const lee = await site.signUp("Ann Lee");
  for (const name of ["Anna", "<b>Ann</b>", "李明", "Joanna"]) await site.signUp(name);
  const page = await openLive(await browse({ as: owner, ...PHONE }), "/b/main/a/1");
  const [field, offers] = [page.getByLabel("Your comment"), page.getByRole("option")];

  await field.pressSequentially("Thanks @an");
  await expect(offers).toHaveText(["Anna", "Ann Lee", "<b>Ann</b>"]);
  await check(page);
  await field.press("Escape");
  await expect(offers).toHaveCount(0);
  await field.pressSequentially("n");
  await expect(offers).toHaveCount(3);
  await field.press("Space");
  await expect(offers).toHaveCount(0);
  await field.press("Backspace");
  await expect(offers).toHaveCount(3);
  for (const key of ["ArrowDown", "ArrowDown", "ArrowUp", "Enter"]) await field.press(key);
  await field.pressSequentially("和＠李");
  await page.getByRole("option", { name: "李明" }).tap();
  await expect(field).toHaveValue("Thanks @Ann Lee 和@李明 ");
  await expect(field).toBeFocused();

  await press(page, "Comment");
  await expect(comment(page, 1).locator(".mention")).toHaveText(["@Ann Lee", "@李明"]);
  expect((await lee.get("inbox")).notes).toMatchObject([{ kind: "mention", comment: 1 }]);
  await link(page, "@Ann Lee").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Ann Lee");
});

test("a search marks its words, leads to a comment, and is sorted by a link", async ({ site, owner, browse }) => {
  for (const title of ["Hotel Wi-Fi", "Lunch", "WiFi <b>passwords</b> of the office"])
    await owner.post("publish", { title });
  const ann = await site.signUp("Ann");
  await ann.post("post_comment", { article: 2, content: "The café has **wifi** too" });
  await ann.post("vote", { article: 2 });
  const page = await openLive(await browse({ as: ann }), "/b/main/search?q=wifi");
  await expect(page.getByText("3 articles were found.")).toBeVisible();
  await expect(page.locator(".row mark")).toHaveText(["Wi-Fi", "WiFi", "wifi"]);
  await check(page);

  await link(page, "Most votes").click();
  await expect(titles(page)).toHaveText(["Lunch", "Hotel Wi-Fi", "WiFi <b>passwords</b> of the office"]);
  await owner.post("post_comment", { article: 1, content: "Marks outlive this" });
  await owner.post("edit_article", { article: 3, title: "Changed" });
  await expect(row(page, "Changed")).toBeVisible();
  await expect(page.locator(".row mark")).toHaveText(["wifi", "Wi-Fi"]);
  await link(page, "In a comment: The café has wifi too").click();
  await expect(page).toHaveURL("/b/main/c/1");
  await page.goBack();
  await expect(link(page, "Most votes")).toHaveAttribute("aria-current", "page");
});

test("a roster's preview says what is left out, and a guest without a phone joins by a code", async ({
  owner,
  browse,
}) => {
  await createParty(owner, ["Choir"], { joining: "roster" });
  const host = await openHydrated(await browse({ as: owner }), "/b/party/people");
  await choose(host, "staff.csv", "ID,Name,Phone\n1,Ann,13800001111\n2,Bo,\n1,Ann,13800001111\nTotal,3,");
  await press(host, "Preview");
  await expect(host.getByText("2 rows will be imported.")).toBeVisible();
  await expect(host.locator(".remarks li")).toContainText([
    "It repeats row 2.",
    "It is a total.",
    "gets a personal code",
  ]);
  await check(host);
  await press(host, "Import");
  await expect(host.getByText("Imported. New: 2.")).toBeVisible();
  await link(host, "Cards to print").click();
  const code = await host.locator(".personal-code").innerText();

  const guest = await openHydrated(await browse(PHONE), "/b/party/join");
  await guest.getByText("I have a personal code").click();
  await check(guest);
  await guest.getByLabel("Personal code").fill(code);
  await guest.getByLabel("Personal code").press("Enter");
  await expect(titles(guest)).toHaveText(["Choir"]);
});

for (const javaScriptEnabled of [true, false]) {
  test(`the owner imports articles and is asked about their dates, scripts ${javaScriptEnabled}`, async ({
    owner,
    browse,
  }) => {
    const page = await browse({ as: owner, javaScriptEnabled });
    await page.goto("/b/main/settings");
    await link(page, "Import articles").click();
    await choose(page, "old.csv", "what;who;date\nFirst;ada;24-01-05\nSecond;bo;23-12-25\nThird;cy;never");
    await press(page, "Preview");
    await expect(page.getByText("the file has no such column")).toBeVisible();
    await page.getByLabel("Title").selectOption("what");
    await page.getByLabel("Author").selectOption("who");
    await press(page, "Import");
    await expect(page.getByText("the date in row 2 can be read in more than one way")).toBeVisible();
    await page.getByLabel("Order of a date").selectOption("ymd");
    await fill(page, { "Time zone": "Asia/Shanghai" }, "Import");
    await expect(page.getByText("Nothing has been imported yet")).toBeVisible();
    await expect(page.getByText("ada · 2024-01-05 00:00:00")).toBeVisible();
    await expect(page.getByText("1 row is left out")).toBeVisible();
    if (javaScriptEnabled) await check(page);
    await press(page, "Import");
    await expect(page.getByText("Imported. New: 2.")).toBeVisible();
    expect((await owner.get("article", { id: 2 })).posted_at).toBe(1_704_384_000);
  });
}
