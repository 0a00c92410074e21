import { expect, type Locator, type Page } from "@playwright/test";
import { button } from "./fixtures";

export const press = (page: Page, name: string) => button(page, name).click();

export const openMenu = (page: Page) => page.locator("#menu > summary").click();

/** Follows a link of the header's menu. */
export async function fromMenu(page: Page, name: string): Promise<void> {
  await openMenu(page);
  await page.locator("#menu").getByRole("link", { name, exact: true }).click();
}

/** Goes to a section of the place in which a board is run. */
export const section = (page: Page, name: string) =>
  page.locator("#sections").getByRole("link", { name, exact: true }).click();

export const unfold = (page: Page, id: string) => page.locator(`#${id}:not([open]) > summary`).click();

/** A finger at one spot, 200 ms apart. Unlike `click`, it does not wait for what is there to be ready. */
export async function tap(target: Locator, times: number): Promise<void> {
  await target.scrollIntoViewIfNeeded();
  await expect(target).toBeEnabled();
  const { x, y } = await middleOf(target);
  for (let count = 0; count < times; count++) {
    await target.page().mouse.click(x, y);
    await target.page().waitForTimeout(200);
  }
}

export async function middleOf(target: Locator): Promise<{ x: number; y: number }> {
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not on the page`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** From the top of the screen. */
export const topOf = (target: Locator) => target.evaluate((it) => Math.round(it.getBoundingClientRect().top));

export const scrollTo = (target: Locator) => target.evaluate((it) => it.scrollIntoView({ block: "center" }));

/** As in Safari, which does not hold the reader's place by itself. */
export const turnOffAnchoring = (page: Page) =>
  page.evaluate(() => document.documentElement.style.setProperty("overflow-anchor", "none"));

export const setHidden = (page: Page, hidden: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);

/** The server gets the next such call, and the page never hears back. */
export const loseNextReply = (page: Page, call: string) =>
  page.route(`**/api/${call}`, (route) => route.fetch().then(() => route.abort()), { times: 1 });

/** The same for each such call, until the page is unrouted. */
export const loseReplies = (page: Page, call: string) =>
  page.route(`**/api/${call}`, (route) => route.fetch().then(() => route.abort()));

/** From now on, the path of each request that the page makes, but for its stream. */
export function requestsOf(page: Page): string[] {
  const paths: string[] = [];
  page.on("request", (request) => {
    const { pathname } = new URL(request.url());
    if (pathname !== "/api/live") paths.push(pathname);
  });
  return paths;
}

/** The page hears of no change. */
export const cutStream = (page: Page) => page.route("**/live?*", (route) => route.abort());
