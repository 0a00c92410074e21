// For the benchmark: `node open-pages.ts URL TOKEN [URL TOKEN]...` keeps each page open as that person.
// For each line of input, it prints how many of them have changed since the line before.
import { createInterface } from "node:readline";
import { chromium, type Page } from "@playwright/test";
import { launchOptions } from "./support/chromium.ts";

const browser = await chromium.launch(launchOptions);
const pages: Page[] = [];
for (let next = 2; next < process.argv.length; next += 2) {
  const [url, token] = process.argv.slice(next);
  const page = await browser.newPage();
  await page.context().addCookies([{ name: "session", value: token, url: new URL(url).origin }]);
  await Promise.all([page.waitForResponse("**/live?*"), page.goto(url)]);
  pages.push(page);
}

let earlier: string[] = [];
for await (const _ of createInterface({ input: process.stdin })) {
  const texts = await Promise.all(pages.map((page) => page.locator("body").innerText()));
  console.log(String(texts.filter((text, index) => text !== earlier[index]).length));
  earlier = texts;
}
await browser.close();
