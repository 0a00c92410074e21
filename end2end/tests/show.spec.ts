// The projector's scenes, and a presenter's clicker.
import type { Page } from "@playwright/test";
import { check } from "../support/accessibility";
import { press } from "../support/actions";
import { cue, PARTY } from "../support/boards";
import { Evening } from "../support/evening";
import { expect, openLive, PHONE, test } from "../support/fixtures";
import { AWKWARD, CHINESE, ENGLISH } from "../support/scripts";

const sceneOf = (projector: Page) => projector.locator(".projector");
const shows = (projector: Page, scene: string) => expect(sceneOf(projector)).toHaveAttribute("data-scene", scene);

/** What lies off the screen or over the heading, or has words that its card cuts off. */
const misfits = (projector: Page) =>
  projector.evaluate(() => {
    const top = document.querySelector(".projector > header")?.getBoundingClientRect().bottom ?? 0;
    const isWithin = (inner: DOMRect, outer: DOMRect) =>
      inner.top > outer.top - 2 &&
      inner.bottom < outer.bottom + 2 &&
      inner.left > outer.left - 2 &&
      inner.right < outer.right + 2;
    const screen = new DOMRect(0, top, innerWidth, innerHeight - top);
    const parts =
      ":is(.stage, .invitation) :is(h2, p, img, li, .title, .count, .names bdi, .names small):not(.arrivals *)";
    const misfit = (part: Element) => {
      const card = part.parentElement?.closest(".row, .names li")?.getBoundingClientRect();
      const place = part.getBoundingClientRect();
      return place.height > 0 && !isWithin(place, card ?? screen);
    };
    return [...document.querySelectorAll(parts)].filter(misfit).map((part) => part.outerHTML.slice(0, 90));
  });

const SHAPES = [
  { width: 1920, height: 1080 },
  { width: 2560, height: 720 },
  { width: 1024, height: 768 },
];

for (const [name, script, look] of [
  ["in Chinese", CHINESE, { theme: "festive" }],
  ["with every text at its limit and a pale accent", AWKWARD, { theme: "light", accent: "ffe14d" }],
] as const) {
  test(`every scene fits each shape of screen and passes axe, ${name}`, async ({ site, owner, browse }) => {
    test.setTimeout(300_000);
    const evening = new Evening(site, owner, script);
    await evening.prepare(await browse());
    await evening.post("set_look", look);
    const options = { locale: script.locale, reducedMotion: "reduce" } as const;
    const projector = await openLive(await browse(options), "/b/party/screen");
    const host = await openLive(await browse({ ...options, ...PHONE, as: owner }), "/b/party/console");
    for await (const scene of evening.scenes()) {
      await shows(projector, scene.split("-")[0]);
      // Entries that take turns begin at whichever page the clock has reached.
      const turn = projector.locator(".race ~ .remainder[data-until]");
      const pages = scene === "race-hidden" && (await turn.count()) > 0 ? ["21", "1"] : [undefined];
      for (const first of pages) {
        if (first) await expect(turn).toHaveText(new RegExp(`^\\D*${first}\\D`), { timeout: 30_000 });
        for (const shape of SHAPES) {
          await projector.setViewportSize(shape);
          expect.soft(await misfits(projector), `${scene} at ${shape.width}`).toEqual([]);
        }
      }
      await check(projector);
      if (["join", "reveal", "rolling"].includes(scene)) await check(host);
      if (["podium", "rolling", "end"].includes(scene)) await expect(projector.locator(".invitation")).toHaveCount(0);
    }
    for (const path of ["look", "settings", "prizes", "programme"]) {
      await host.goto(`/b/party/${path}`);
      await check(host);
    }
  });
}

test("a clicker steps through the evening where a host is signed in, and never on the projector's own link", async ({
  site,
  owner,
  browse,
}) => {
  await owner.post("create_board", { preset: "contest", slug: "party", board_name: "Party", joining: "nickname" });
  for (const title of ["Choir", "Magic"]) await owner.post("publish", { ...PARTY, title });
  await owner.post("add_step", { ...PARTY, kind: "prize", title: "Kettle", count: 1 });
  await cue(owner, "hide");
  const guests = await Promise.all(ENGLISH.names.slice(0, 9).map((nickname) => site.join("party", { nickname })));
  const presenter = await browse({ as: owner });
  await presenter.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      document.documentElement.dataset.hasSounded = "yes";
      start.call(this, when);
    };
  });
  await openLive(presenter, "/b/party/console");
  const ownLink = await openLive(
    await browse({ as: owner }),
    await presenter.locator("#projector-link input").inputValue(),
  );
  await openLive(presenter, "/b/party/screen");
  const click = async (key: string, scene: string) => {
    await expect(presenter.locator(".remote [aria-disabled]")).toHaveCount(0);
    await Promise.all([presenter.waitForResponse(/api\/(cue|roll|draw)/), presenter.keyboard.press(key)]);
    await shows(presenter, scene);
  };

  await ownLink.keyboard.press("ArrowRight");
  for (const [key, act] of [
    ["PageDown", "Choir"],
    ["ArrowRight", "Magic"],
    ["PageUp", "Choir"],
    [" ", "Magic"],
  ]) {
    await click(key, "act");
    await expect(ownLink.locator(".feature h2")).toHaveText(act);
  }
  await click("ArrowRight", "race");
  await guests[0].post("vote", { ...PARTY, article: 2 });
  await click("ArrowRight", "race");
  await expect(presenter.getByRole("timer")).toHaveText("Voting is closed");
  for (const scene of ["reveal", "podium", "prize", "rolling"]) await click("ArrowRight", scene);

  const rolled = new Set<string | null>();
  await expect.poll(async () => rolled.add(await ownLink.locator(".rolling li").textContent()).size).toBeGreaterThan(2);
  await expect(presenter.locator("html"), "it is silent until asked").not.toHaveAttribute("data-has-sounded");
  await presenter.getByLabel("Sound").check();
  await expect(presenter.locator("html")).toHaveAttribute("data-has-sounded");
  await click("PageDown", "winners");
  await click("PageDown", "end");
  await expect(ownLink.getByText("Thank you")).toBeVisible();
});

test("a winner's phone is told after the hall, and with reduced motion nothing rolls", async ({
  site,
  owner,
  browse,
}) => {
  await owner.post("create_board", { preset: "qa", slug: "party", board_name: "Party" });
  const as = await site.join("party", { nickname: "Ann" });
  const { id: step } = await owner.post("add_step", { ...PARTY, kind: "prize", title: "Kettle", count: 1 });
  const phone = await openLive(await browse({ as, ...PHONE, reducedMotion: "reduce" }), "/b/party");
  const projector = await openLive(await browse({ reducedMotion: "reduce" }), "/b/party/screen");
  await owner.post("roll_names", { ...PARTY, step });
  await expect(phone.locator(".now")).toContainText("Kettle");
  await expect(projector.locator(".rolling li")).toHaveText("…");
  expect(await projector.evaluate(() => document.getAnimations().length)).toBe(0);

  const arrival = (page: Page, selector: string) =>
    page.waitForFunction((it) => document.querySelector(it) && Date.now(), selector).then((at) => at.jsonValue());
  const arrivals = Promise.all([arrival(projector, ".winners"), arrival(phone, ".won")]);
  await owner.post("draw_prize", { ...PARTY, step });
  const [inTheHall, onThePhone] = await arrivals;
  expect(Number(onThePhone)).toBeGreaterThan(Number(inTheHall));
  await check(phone);
});

test("during a Q&A the large button takes the questions in turn, by their votes", async ({ site, owner, browse }) => {
  await owner.post("create_board", { preset: "qa", slug: "party", board_name: "Party" });
  const ann = await site.join("party", { nickname: "Ann" });
  for (const title of ["Why?", "When?"]) await owner.post("publish", { ...PARTY, title });
  await ann.post("vote", { ...PARTY, article: 2 });
  const host = await openLive(await browse({ as: owner, ...PHONE }), "/b/party/console");
  const projector = await openLive(await browse(), "/b/party/screen");
  for (const title of ["When?", "Why?"]) {
    await press(host, `Show: ${title}`);
    await expect(projector.locator(".feature h2")).toHaveText(title);
    await check(host);
    await press(host, "That is answered");
    await shows(projector, "questions");
  }
  await expect(host.locator("#dock button")).toHaveText(["End with thanks"]);
});
