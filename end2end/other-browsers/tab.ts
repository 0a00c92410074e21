import assert from "node:assert/strict";
import { By, Key, type WebDriver, type WebElement } from "selenium-webdriver";
import type { Caller } from "../support/site.ts";
import { eventually } from "./eventually.ts";

declare global {
  interface Window {
    /** Uncaught since the app started. A page load takes the list away. */
    uncaught?: string[];
  }
}

export const button = (name: string) => By.xpath(`//button[normalize-space()="${name}"]`);
export const link = (name: string) => By.xpath(`//a[normalize-space()="${name}" or span="${name}"]`);
export const field = (label: string) => By.xpath(`//*[@id=//label[normalize-space()="${label}"]/@for]`);

/** What a visitor does and sees. A target that is a string is a CSS selector. */
export class Tab {
  readonly driver: WebDriver;
  private readonly origin: string;

  constructor(driver: WebDriver, origin: string) {
    this.driver = driver;
    this.origin = origin;
  }

  async open(address: string, as?: Caller): Promise<void> {
    if (as) {
      // WebDriver sets cookies only for the site that it is on.
      await this.driver.get(`${this.origin}/sign-in`);
      await this.driver.manage().addCookie({ name: "session", value: as.token, path: "/" });
    }
    await this.driver.get(new URL(address, this.origin).href);
    await this.watchOnceRunning();
  }

  async reload(): Promise<void> {
    await this.assertUndisturbed();
    await this.driver.navigate().refresh();
    await this.watchOnceRunning();
  }

  private async watchOnceRunning(): Promise<void> {
    await eventually(() => this.driver.findElement(By.css("html[data-hydrated]")));
    const isNew = await this.run(() => {
      const wasWatched = "uncaught" in window;
      window.uncaught = [];
      addEventListener("error", (error) => window.uncaught?.push(error.message));
      addEventListener("unhandledrejection", ({ reason }) => window.uncaught?.push(`${reason}`));
      return !wasWatched;
    });
    assert.ok(isNew, "the page was not loaded anew");
  }

  /** There has been no page load that the test did not ask for, and no uncaught error. */
  async assertUndisturbed(): Promise<void> {
    assert.deepEqual(await this.run(() => window.uncaught ?? ["a page load"]), []);
  }

  /** `script` runs in the page, so it can use nothing from around it. */
  run<Inputs extends unknown[], T>(script: (...inputs: Inputs) => T, ...inputs: Inputs): Promise<Awaited<T>> {
    return this.driver.executeScript(script, ...inputs);
  }

  /** The first that is shown and would not ignore a tap. */
  private async usable(target: By | string): Promise<WebElement> {
    for (const element of await this.driver.findElements(typeof target === "string" ? By.css(target) : target)) {
      if ((await element.isDisplayed()) && !(await element.getDomAttribute("aria-disabled"))) return element;
    }
    assert.fail(`nothing usable at ${target}`);
  }

  async click(target: By | string): Promise<void> {
    await eventually(async () => (await this.usable(target)).click());
  }

  async type(target: By | string, keys: string): Promise<void> {
    // WebKit's driver types nothing for a line break.
    await (await eventually(() => this.usable(target))).sendKeys(keys.replaceAll("\n", Key.ENTER));
  }

  async submit(fields: Record<string, string>, buttonName: string): Promise<void> {
    // The page that is being left may have fields with the same labels.
    await eventually(() => this.usable(button(buttonName)));
    for (const [label, value] of Object.entries(fields)) {
      const input = await eventually(() => this.usable(field(label)));
      await input.clear();
      await this.type(field(label), value);
      await eventually(async () => assert.equal(await input.getProperty("value"), value));
    }
    await this.click(button(buttonName));
  }

  /** Of each match that is shown: its text, or a field's value. */
  texts(selector: string): Promise<string[]> {
    return this.run(
      (all) =>
        [...document.querySelectorAll<HTMLElement>(all)]
          .filter((it) => it.checkVisibility())
          // biome-ignore lint/performance/useDomNodeTextContent: hidden text must not count as seen.
          .map((it) => (it.matches("input, textarea") ? (it as HTMLInputElement).value : it.innerText))
          .map((text) => text.replace(/\s+/g, " ").trim()),
      selector,
    );
  }

  /** Waits until the matches that are shown have exactly these texts. */
  async sees(selector: string, ...expected: (string | RegExp)[]): Promise<void> {
    await eventually(async () => {
      const found = await this.texts(selector);
      const fits = (it: string | RegExp, index: number) =>
        typeof it === "string" ? it === found[index] : it.test(found[index]);
      const complaint = `${selector} shows ${JSON.stringify(found)}, not [${expected.join(", ")}]`;
      assert.ok(found.length === expected.length && expected.every(fits), complaint);
    });
  }

  async isAt(path: string): Promise<void> {
    await eventually(async () => assert.equal(await this.driver.getCurrentUrl(), this.origin + path));
  }
}
