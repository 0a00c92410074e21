import { type BrowserContext, type BrowserContextOptions, test as base, expect, type Page } from "@playwright/test";
import { startNginx } from "./nginx";
import { type Caller, Site } from "./site";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

type Options = BrowserContextOptions & {
  as?: Caller;
  /** What the test causes on purpose. */
  mayLog?: RegExp;
};

export type Fixtures = {
  /** Browsers reach the site through nginx, with TLS. */
  isProxied: boolean;
  /** The browser keeps pages alive for Back, as people's do. Playwright turns that off. */
  hasBackCache: boolean;
  site: Site;
  owner: Caller;
  /** A browser of its own. The test fails if anything reaches its console. */
  browse: (options?: Options) => Promise<Page>;
};

// Chromium logs each refusal's status, and each connection that a test has cut.
const NETWORK_LOG = /^Failed to load resource: (the server responded with a status of 4\d\d|net::)/;

export const test = base.extend<Fixtures>({
  isProxied: [false, { option: true }],
  hasBackCache: [false, { option: true }],
  site: async ({ isProxied }, use) => {
    const site = await Site.create();
    try {
      const nginx = isProxied ? await startNginx(site.origin) : undefined;
      site.publicOrigin = nginx?.origin;
      await use(site);
      await nginx?.stop();
    } finally {
      await site.remove();
    }
  },

  owner: async ({ site }, use) => use(await site.claim()),

  browse: async ({ browser, site }, use) => {
    const contexts: BrowserContext[] = [];
    const complaints: string[] = [];
    await use(async ({ as, mayLog, ...options } = {}) => {
      const baseURL = options.baseURL ?? site.publicOrigin ?? site.origin;
      const context = await browser.newContext({ ...options, baseURL, ignoreHTTPSErrors: true });
      contexts.push(context);
      if (as) await context.addCookies([{ name: "session", value: as.token, url: baseURL }]);
      const page = await context.newPage();
      page.on("pageerror", (error) => complaints.push(error.message));
      page.on("console", (message) => {
        if (![NETWORK_LOG, mayLog].some((expected) => expected?.test(message.text()))) complaints.push(message.text());
      });
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(complaints).toEqual([]);
  },
});

export { expect };

export async function openHydrated(page: Page, url: string): Promise<Page> {
  await page.goto(url);
  await expect(page.locator("html")).toHaveAttribute("data-hydrated");
  return page;
}

export async function fill(page: Page, fields: Record<string, string>, button: string): Promise<void> {
  const submit = page.getByRole("button", { name: button, exact: true });
  const form = page.locator("form", { has: submit });
  for (const [label, value] of Object.entries(fields)) await form.getByLabel(label, { exact: true }).fill(value);
  await submit.click();
}

export const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name, exact: true }).first();
export const heading = (page: Page) => page.getByRole("heading", { level: 1 });
export const titles = (page: Page) => page.locator(".row .title");
export const row = (page: Page, title: string) => page.locator(".row", { has: page.getByText(title, { exact: true }) });
export const voteButton = (page: Page, title: string) => row(page, title).getByRole("button", { name: /Vote|投票/ });
export const comment = (page: Page, id: number) => page.locator(`#comment-${id}`);
export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const notice = (page: Page) => page.locator(".notice:not(.offline)");

/** Also waits until the page's stream is open, so that a change reaches it as a frame. */
export async function openLive(page: Page, url: string): Promise<Page> {
  await Promise.all([page.waitForResponse("**/live?*"), openHydrated(page, url)]);
  return page;
}
