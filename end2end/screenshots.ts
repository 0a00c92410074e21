// `node screenshots.ts FOLDER` takes the manual's pictures. With `all` after that, it takes every scene and page
// instead, at each size and in each language, for a person to look over.
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { chromium, type Page } from "@playwright/test";
import { launchOptions } from "./support/chromium.ts";
import { Evening, paint } from "./support/evening.ts";
import { AWKWARD, CHINESE, ENGLISH, type Script } from "./support/scripts.ts";
import { type Caller, Site } from "./support/site.ts";

const [folder, mode] = process.argv.slice(2);
const PHONE = { width: 360, height: 740 };
const DESK = { width: 1280, height: 800 };
const WIDE = { width: 1920, height: 1080 };
const PROJECTORS = { wide: WIDE, square: { width: 1024, height: 768 }, wall: { width: 2560, height: 720 } };
const HOSTS_PAGES = "programme steps/1 steps/6 entries?step=1 people look settings manage".split(" ");

const browser = await chromium.launch(launchOptions);
await mkdir(folder, { recursive: true });

type Viewer = { as?: Caller; locale?: string; isDark?: boolean };

async function open(site: Site, path: string, viewport: typeof PHONE, { as, locale, isDark }: Viewer = {}) {
  const colorScheme = isDark ? "dark" : "light";
  // The site's policy would refuse the style with which a picture is taken.
  const page = await browser.newPage({ viewport, locale, colorScheme, baseURL: site.origin, bypassCSP: true });
  if (as) await page.context().addCookies([{ name: "session", value: as.token, url: site.origin }]);
  await page.goto(path);
  await page.locator("html[data-hydrated]").waitFor();
  return page;
}

async function take(page: Page, name: string, fullPage = false): Promise<Buffer> {
  return page.screenshot({ path: name && join(folder, `${name}.png`), fullPage, style: ".remote { display: none }" });
}

async function reach(projector: Page, scene: string): Promise<void> {
  await projector.locator(`[data-scene=${scene.split("-")[0]}]`).waitFor();
  // For its entrance, and the last of the counts.
  await setTimeout(1200);
}

async function withSite(isDemo: boolean, work: (site: Site) => Promise<void>): Promise<void> {
  const site = await Site.create(isDemo);
  try {
    await work(site);
  } finally {
    await Promise.all(browser.contexts().map((context) => context.close()));
    await site.remove();
  }
}

async function prepared(site: Site, script: Script): Promise<Evening> {
  const evening = new Evening(site, await site.claim(), script);
  await evening.prepare(await browser.newPage());
  return evening;
}

async function sideBySide(pictures: Buffer[], name: string, height: number): Promise<void> {
  const style = `height: ${height}px; border: 1px solid #8886; border-radius: 14px`;
  const images = pictures.map((it) => `<img style="${style}" src="data:image/png;base64,${it.toString("base64")}">`);
  const page = await browser.newPage({ viewport: WIDE });
  await page.setContent(`<div style="display: inline-flex; gap: 16px">${images.join("")}</div>`);
  await page.locator("div").screenshot({ path: join(folder, `${name}.png`), omitBackground: true });
}

async function forTheManual(script: Script, suffix: string): Promise<void> {
  const { locale } = script;
  let community: Buffer = Buffer.of();
  await withSite(true, async (site) => {
    await setTimeout(2000);
    community = await take(await open(site, "/", { width: 1000, height: 720 }, { locale }), "");
  });
  await withSite(false, async (site) => {
    const evening = await prepared(site, script);
    const projector = await open(site, "/b/party/screen", { width: 1280, height: 720 }, { locale });
    const phones: Buffer[] = [];
    for await (const scene of evening.scenes()) {
      await reach(projector, scene);
      const onAPhone = async (path: string, as?: Caller) => take(await open(site, path, PHONE, { as, locale }), "");
      if (scene === "join") phones.push(await onAPhone("/b/party/join"));
      if (scene === "race") {
        await take(projector, `projector${suffix}`);
        phones.push(await onAPhone("/b/party", evening.guests[0]), await onAPhone("/b/party/console", evening.owner));
      }
      if (scene !== "podium") continue;
      await sideBySide([community, await take(projector, "")], `both${suffix}`, 480);
      break;
    }
    await sideBySide(phones, `phones${suffix}`, PHONE.height);
  });
}

async function everyScene(name: string, script: Script, look: Record<string, string>): Promise<void> {
  await withSite(false, async (site) => {
    const { locale } = script;
    const evening = await prepared(site, script);
    await evening.post("set_look", look);
    if (look.theme === "sober") {
      const easel = await browser.newPage();
      await evening.owner.upload("board=party&kind=logo", await paint(easel, 200, { width: 300, height: 120 }));
      await evening.owner.upload("board=party&kind=backdrop", await paint(easel, 220, WIDE));
    }
    const host = { as: evening.owner, locale };
    const screens = Object.entries(PROJECTORS);
    const projectors = await Promise.all(screens.map(([, size]) => open(site, "/b/party/screen", size, host)));
    const consoles = await Promise.all([PHONE, DESK].map((size) => open(site, "/b/party/console", size, host)));
    let guest: Page | undefined;
    let number = 10;
    for await (const scene of evening.scenes()) {
      if (scene === "join") guest = await open(site, "/b/party", PHONE, { as: evening.guests[0], locale });
      await Promise.all(projectors.map((projector) => reach(projector, scene)));
      const label = `${number++}-${scene}`;
      for (const [at, projector] of projectors.entries()) await take(projector, `${name}-${screens[at][0]}-${label}`);
      await take(consoles[0], `${name}-console-phone-${label}`);
      await take(consoles[1], `${name}-console-desk-${label}`);
      if (guest) await take(guest, `${name}-guest-${label}`);
    }
    await everyPage(
      site,
      `${name}-event`,
      [...HOSTS_PAGES, "prizes", "results?step=1"].map((it) => `/b/party/${it}`),
      host,
    );
    await everyPage(site, `${name}-event`, ["/b/party/join"], { locale });
  });
}

async function everyPage(site: Site, name: string, paths: string[], viewer: Viewer): Promise<void> {
  for (const [size, viewport] of Object.entries({ phone: PHONE, desk: DESK })) {
    const page = await open(site, paths[0], viewport, viewer);
    for (const path of paths) {
      await page.goto(path);
      await take(page, `${name}-${size}${path.split("?")[0].replaceAll("/", "-")}`, true);
    }
    await page.locator("#menu > summary").click();
    await take(page, `${name}-${size}-menu`);
    await page.close();
  }
}

async function communities(): Promise<void> {
  await withSite(true, async (site) => {
    const as = await site.signUp("Visitor");
    const paths = ["/", ...["a/5", "packets", "send", "wallet", "tags", "publish"].map((it) => `/b/main/${it}`)];
    await everyPage(site, "demo-en", paths, { as });
    await everyPage(site, "demo-zh-dark", paths, { as, locale: "zh-CN", isDark: true });
  });
  await withSite(false, async (site) => {
    await everyPage(site, "new", [await site.ownerLink, "/sign-in"], {});
    const as = await site.claim();
    await as.upload("board=main&kind=logo", await paint(await browser.newPage(), 200, { width: 300, height: 120 }));
    await everyPage(
      site,
      "empty",
      ["/", "/boards", "/site", ...["dashboard", "settings", "look"].map((it) => `/b/main/${it}`)],
      { as },
    );
  });
}

if (mode === "all") {
  await everyScene("en", ENGLISH, { theme: "sober" });
  await everyScene("zh", CHINESE, { theme: "festive" });
  await everyScene("long", AWKWARD, { theme: "light", accent: "ffcc00" });
  await communities();
} else {
  await forTheManual(ENGLISH, "");
  await forTheManual(CHINESE, ".zh");
}
await browser.close();
