// What a page offers is what applies, and fits a small screen.
import { check } from "../support/accessibility";
import { fromMenu, openMenu, press, section } from "../support/actions";
import { createParty, PARTY, startRain } from "../support/boards";
import { paint } from "../support/evening";
import { button, expect, fill, link, openHydrated, openLive, PHONE, test } from "../support/fixtures";

test("an owner gives a board its face, which open pages take on", async ({ owner, browse }) => {
  const reader = await openLive(await browse(), "/");
  const page = await openHydrated(await browse({ as: owner, ...PHONE }), "/");
  await fromMenu(page, "Run this board");
  await section(page, "Look");
  await page.getByText("Your own", { exact: true }).click({ force: true });
  await fill(page, { Colour: "#ffe14d", "About and rules": "Be **kind**." }, "Save");
  await expect(link(reader, "Post")).toHaveCSS("background-color", "rgb(255, 225, 77)");
  const logo = page.locator("#form-logo");
  await logo
    .getByLabel("Picture")
    .setInputFiles({ name: "logo.png", mimeType: "image/png", buffer: await paint(await browse(), 200) });
  await logo.getByRole("button", { name: "Upload" }).click();
  await expect(reader.locator(".brand img")).toBeVisible();
  await check(page);
  await link(reader, "New").click();
  await expect(reader.locator(".about strong")).toHaveText("kind");
  await check(reader);
  await reader.emulateMedia({ colorScheme: "dark" });
  await check(reader);
});

test("each kind of board has only its own settings, and a new community is asked its size", async ({
  owner,
  browse,
}) => {
  await createParty(owner, [], { preset: "contest" });
  const page = await openHydrated(await browse({ as: owner }), "/b/party/settings");
  await expect(page.getByLabel("How people join")).toHaveValue("roster");
  await expect(page.getByLabel("Votes per day")).toHaveCount(0);
  await fromMenu(page, "All boards");
  await page.getByLabel("How big is the crowd?").selectOption("5");
  await fill(page, { "Board's name": "Club", Address: "club" }, "Create the board");
  await expect(page).toHaveURL("/b/club");
  await fromMenu(page, "Run this board");
  await section(page, "Settings");
  await expect(page.getByLabel("Votes per day")).toHaveValue("5");
  await expect(page.getByLabel("How people join").locator("option")).toHaveText(["With an account", "With a nickname"]);

  await openHydrated(page, "/");
  await fromMenu(page, "Run the site");
  await page.getByLabel("Who may sign up").selectOption("invitation");
  await press(page, "Save");
  await expect(page.locator("#form-invite")).toBeVisible();
});

test("a Q&A shows no points until it gives some away, and a guest can still sign in", async ({
  site,
  owner,
  browse,
}) => {
  await createParty(owner, ["Why?"]);
  const phone = await openLive(
    await browse({ as: await site.join("party", { nickname: "Ann" }), ...PHONE }),
    "/b/party",
  );
  await openMenu(phone);
  await expect(phone.locator("#menu a")).toHaveText(["Results", "All boards", "Sign in"]);
  await check(phone);
  await phone.keyboard.press("Escape");
  await expect(link(phone, "Sign in")).toBeHidden();
  await expect(phone.locator(":is(.shelf, .points):visible")).toHaveCount(0);

  const top = async () => (await phone.locator(".row").boundingBox())?.y;
  const before = await top();
  await owner.post("send_packet", { ...PARTY, total: "2", shares: 1 });
  await expect(phone.locator(".envelope")).toBeInViewport();
  expect(await top()).toBe(before);
  await press(phone, "Open the red packet from Olive");
  await expect(phone.locator(".purse .points")).toHaveText("2.00");
});

test("on a community, packets are in plain sight but tipping waits for something to give", async ({
  site,
  owner,
  browse,
}) => {
  await owner.post("publish", { title: "A" });
  const page = await openLive(await browse({ as: await site.signUp("Ann"), ...PHONE }), "/");
  await expect(link(page, "Send a red packet")).toBeInViewport();
  await link(page, "A").click();
  await expect(page.getByRole("heading", { name: "A", exact: true })).toBeVisible();
  await expect(page.getByText("Tip the author")).toBeHidden();
  await expect(page.locator("main").getByText(/left$|closes in/)).toHaveCount(1);
  await owner.post("issue_points", { name: "Ann", amount: "1" });
  await expect(page.getByText("Tip the author")).toBeVisible();
});

test("rain dims the page, and does not fall on those who cannot grab", async ({ site, owner, browse }) => {
  await createParty(owner, ["Why?"]);
  const visit = async (as?: typeof owner) =>
    openLive(await browse({ as, ...PHONE, reducedMotion: "reduce" }), "/b/party");
  const [guest, ...others] = [
    await visit(await site.join("party", { nickname: "Ann" })),
    await visit(owner),
    await visit(),
  ];
  await startRain(owner, "party");
  await expect(button(guest, "Catch a red packet")).toBeVisible();
  await expect(guest.locator(".rain")).toHaveCSS("background-color", /0\.72\)$/);
  for (const page of others) {
    await expect(page.locator(".envelope")).toBeVisible();
    await expect(page.locator(".rain")).toBeHidden();
  }
});

test("on a phone a wide table scrolls, and the largest amount stays on one line", async ({ site, owner, browse }) => {
  const cells = (cell: string) => `|${`${cell}|`.repeat(9)}\n`;
  await owner.post("publish", { title: "Wide", content: cells("September") + cells("-") + cells("1,234.00") });
  await owner.post("issue_points", { name: "Olive", amount: "1000000000" });
  await owner.post("send_packet", { total: "1000000000", shares: 1, members_only: "off" });
  const page = await openHydrated(
    await browse({ as: await site.signUp("Ann"), ...PHONE, reducedMotion: "reduce" }),
    "/b/main/a/1",
  );
  const brokenWords = () =>
    page.evaluate(() => {
      const broken: string[] = [];
      const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      for (let text = texts.nextNode(); text; text = texts.nextNode()) {
        for (const { 0: word, index } of text.textContent?.matchAll(/September|[\d,]+\.\d\d/g) ?? []) {
          const range = new Range();
          range.setStart(text, index);
          range.setEnd(text, index + word.length);
          if (new Set([...range.getClientRects()].map((line) => line.top)).size > 1)
            broken.push(`${location.pathname} ${word}`);
        }
      }
      return broken;
    });
  expect(await page.locator("table").evaluate((table) => table.scrollWidth > table.clientWidth)).toBe(true);
  expect(await brokenWords()).toEqual([]);
  await check(page);

  await openHydrated(page, "/");
  await press(page, "Open the red packet from Olive");
  await expect(page.locator("dialog .amount")).toHaveText("1,000,000,000.00");
  expect(await brokenWords()).toEqual([]);
  for (const path of ["p/1", "wallet", "packets", "send"]) {
    await page.goto(`/b/main/${path}`);
    expect(await brokenWords()).toEqual([]);
    await check(page);
  }
});
