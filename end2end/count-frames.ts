// For the benchmark: `node count-frames.ts URL SCENE` waits for that scene on a full-HD projector, and prints the
// milliseconds between its frames for five seconds, as JSON.
import { chromium } from "@playwright/test";
import { launchOptions } from "./support/chromium.ts";

const [url, scene] = process.argv.slice(2);
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
await Promise.all([page.waitForResponse("**/live?*"), page.goto(url)]);
await page.locator(`[data-scene=${scene}]`).waitFor();
const gaps = await page.evaluate(async () => {
  const frame = () => new Promise<number>(requestAnimationFrame);
  const times = [await frame()];
  while (times[times.length - 1] < times[0] + 5000) times.push(await frame());
  return times.slice(1).map((time, before) => time - times[before]);
});
console.log(JSON.stringify(gaps));
await browser.close();
