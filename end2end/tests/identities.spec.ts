import type { Page } from "@playwright/test";
import { check } from "../support/accessibility";
import { openMenu } from "../support/actions";
import { importRoster } from "../support/boards";
import { expect, fill, link, openHydrated, PHONE, test } from "../support/fixtures";
import type { Caller } from "../support/site";

// Playwright turns off the cache that keeps pages alive for Back, but people's browsers have it.
test.use({
  launchOptions: [
    ({ launchOptions }, use) => use({ ...launchOptions, ignoreDefaultArgs: ["--disable-back-forward-cache"] }),
    { scope: "worker" },
  ],
});

const PHONE_NUMBER = "138 0000 1111";

async function createEvent(owner: Caller, slug: string, welcome_gift: string) {
  await owner.post("create_board", { preset: "qa", slug, board_name: slug });
  await owner.post("set_welcome_gift", { board: slug, welcome_gift });
}

async function join(phone: Page, slug: string, nickname: string) {
  await phone.goto(`/b/${slug}/join`);
  await fill(phone, { Nickname: nickname }, "Join");
  await expect(phone).toHaveURL(`/b/${slug}`);
}

async function openRoster(owner: Caller, host: Page) {
  await owner.post("create_board", { preset: "contest", slug: "party", board_name: "Party" });
  await importRoster(owner, `Name,Phone\nAnn Lee,${PHONE_NUMBER}`);
  await host.goto("/b/party/people");
  await expect(host.getByText(PHONE_NUMBER)).toBeVisible();
}

test("one phone is a guest of two events, and keeps its account", async ({ site, owner, browse }) => {
  await createEvent(owner, "morning", "1");
  await createEvent(owner, "evening", "2");
  await owner.post("set_welcome_gift", { welcome_gift: "3" });
  const phone = await browse({ as: await site.signUp("Ann"), ...PHONE });
  await join(phone, "morning", "Early bird");
  await join(phone, "evening", "Night owl");
  for (const [slug, balance] of Object.entries({ morning: "1.00", evening: "2.00", main: "3.00" })) {
    await phone.goto(`/b/${slug}`);
    await expect(link(phone, new RegExp(`Wallet ${balance}`))).toBeVisible();
  }
});

test("a guest with only a nickname is warned before signing out", async ({ owner, browse }) => {
  await createEvent(owner, "ask", "1");
  const phone = await browse(PHONE);
  await join(phone, "ask", "Early bird");
  await openHydrated(phone, "/b/ask");
  await openMenu(phone);
  await phone.getByText("Sign out", { exact: true }).click();
  await expect(phone.getByText("you cannot come back to it")).toBeVisible();
  await check(phone);
  expect((await phone.request.get("/api/wallet?board=ask")).status()).toBe(200);
  await phone.getByRole("button", { name: "Sign out for good" }).click();
  await expect(link(phone, "Sign in")).toBeVisible();
  expect((await phone.request.get("/api/wallet?board=ask")).status()).toBe(401);
});

test("the roster is gone after signing out and going back", async ({ owner, browse }) => {
  const host = await browse({ as: owner });
  await openRoster(owner, host);
  await openMenu(host);
  await host.getByRole("button", { name: "Sign out", exact: true }).click();
  await expect(host).toHaveURL("/");
  await host.evaluate(() => history.back());
  await expect(host.getByLabel("Password")).toBeVisible();
  await expect(host.getByText(PHONE_NUMBER)).toBeHidden();
});

test("a page that the browser has kept alive is dropped if somebody has signed out", async ({ owner, browse }) => {
  const host = await browse({ as: owner });
  await openRoster(owner, host);
  // Chromium never revives such a page, so this imitates a browser that does.
  const revive = () => host.evaluate(() => dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })));
  await revive();
  await expect(host.getByText(PHONE_NUMBER)).toBeVisible();
  await host.request.post("/api/sign_out", { form: {}, headers: { accept: "application/json" } });
  await revive();
  await expect(host.getByLabel("Password")).toBeVisible();
  await expect(host.getByText(PHONE_NUMBER)).toBeHidden();
});
