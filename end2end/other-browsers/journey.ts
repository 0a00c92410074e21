import { test } from "node:test";
import { type Caller, Site } from "../support/site.ts";
import { BROWSERS, launch } from "./browsers.ts";
import { Tab } from "./tab.ts";

type Setting = { site: Site; owner: Caller; tab: Tab; note: (finding: string) => void };

/** A test for each browser, on a site of its own. */
export function journey(name: string, steps: (setting: Setting) => Promise<void>): void {
  for (const [browserName, browser] of Object.entries(BROWSERS)) {
    test(`${browserName}: ${name}`, { timeout: 180_000 }, async (context) => {
      const site = await Site.create();
      context.after(() => site.remove());
      const driver = await launch(browser);
      context.after(() => driver.quit());
      const note = (finding: string) => context.diagnostic(finding);
      note(`${browserName} ${(await driver.getCapabilities()).getBrowserVersion()}`);

      const tab = new Tab(driver, site.origin);
      try {
        await steps({ site, owner: await site.claim(), tab, note });
        await tab.assertUndisturbed();
      } catch (error) {
        note(`At ${await driver.getCurrentUrl()}: ${await tab.texts("body")}`);
        throw error;
      }
    });
  }
}
