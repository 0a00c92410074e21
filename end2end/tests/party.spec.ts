import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { check } from "../support/accessibility";
import { fromMenu, press, section, unfold } from "../support/actions";
import { expect, fill, link, openHydrated, PHONE, test, voteButton } from "../support/fixtures";
import { Caller } from "../support/site";

const ROSTER = `Annual party
Staff number;Name;Department;Phone
00101;Ann Lee;Sales;138 0000 1111
00102;Bo Chen;Sales;138 0000 2222
00103;Bo Chen;Support;138 0000 3333
00104;Di Stayed-Home;Support;138 0000 4444`;

const runners = (projector: Page) => projector.locator(".race > li");

/** A crowded hall's Wi-Fi, and a cheap phone. */
async function throttle(page: Page) {
  const session = await page.context().newCDPSession(page);
  const network = { offline: false, latency: 150, downloadThroughput: 500_000, uploadThroughput: 100_000 };
  await session.send("Network.emulateNetworkConditions", network);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 2 });
}

async function prepare(host: Page) {
  await host.goto("/boards");
  await host.getByLabel("Party or contest").check();
  await host.getByLabel("Who may see it").selectOption("private");
  await fill(host, { "Board's name": "Annual party", Address: "party" }, "Create the board");

  await link(host, "Add the entries").click();
  await fill(host, { "Or paste": "Choir\nMagic\nDance\nSketch" }, "Preview");
  await check(host);
  await press(host, "Import");
  await expect(host.getByText("4 entries")).toBeVisible();
  await check(host);
  await section(host, "Console");

  await link(host, "Add the roster").click();
  await host.getByLabel("File").setInputFiles({ name: "staff.csv", mimeType: "text/csv", buffer: Buffer.from(ROSTER) });
  await press(host, "Preview");
  await expect(host.getByRole("cell", { name: "00101" })).toBeVisible();
  await press(host, "Import");
  await expect(host.getByText("4 people are on the roster")).toBeVisible();
  await check(host);
  await openHydrated(host, "/b/party/console");
}

test("a host, a projector and a hall of phones play a whole party over plain HTTP", async ({ site, owner, browse }) => {
  test.setTimeout(300_000);
  const baseURL = site.origin.replace("127.0.0.1", "party.test");
  const host = await browse({ ...PHONE, baseURL, as: owner });
  await prepare(host);
  expect(await host.evaluate(() => isSecureContext)).toBe(false);
  const projector = await openHydrated(await browse({ baseURL, as: owner }), "/b/party/screen");
  await check(projector);
  const invitation = `http://${await projector.locator(".invitation span").textContent()}`;

  const join = async (number: string, digits: string, hasWasm = true) => {
    const phone = await browse({ ...PHONE, baseURL, reducedMotion: "reduce" });
    await throttle(phone);
    if (!hasWasm) await phone.route("**/assets/*.wasm", (route) => route.abort());
    await phone.goto(invitation);
    await fill(phone, { "Staff number": number, "Phone: the last 4 digits": digits }, "Join");
    await expect(phone.getByText("Voting has not opened")).toBeVisible();
    if (hasWasm) await expect(phone.locator("html")).toHaveAttribute("data-hydrated", { timeout: 60_000 });
    return phone;
  };
  const [ann, bo, oldPhone] = [
    await join("00101", "1111"),
    await join("102", "2222"),
    await join("103", "3333", false),
  ];
  await expect(projector.locator(".welcome").getByText("3 joined")).toBeVisible();
  const vote = async (phone: Page, act: string, left: number) => {
    await Promise.all([phone.waitForResponse("**/api/vote"), voteButton(phone, act).click()]);
    await expect(phone.getByText(left ? `${left} of 3 votes left` : "All 3 votes used")).toBeVisible();
  };

  await test.step("the race", async () => {
    await press(host, "Open voting");
    await expect(ann.getByText("Voting is open")).toBeVisible();
    await vote(ann, "Dance", 2);
    await expect(runners(projector).first()).toContainText("Dance");
    await vote(ann, "Magic", 1);
    await vote(oldPhone, "Magic", 2);
    await expect(runners(projector).first()).toHaveText(/1\s*Magic\s*2/);
    await vote(ann, "Choir", 0);
    await voteButton(ann, "Sketch").click();
    await expect(ann.getByText("You have used all your votes")).toBeVisible();
    await check(ann);
    await check(host);
    await check(projector);
  });

  await test.step("a locked phone and the projector catch up after a restart", async () => {
    await bo.context().setOffline(true);
    await site.stop();
    await expect(projector.getByText("Reconnecting")).toBeVisible();
    await site.start();
    await press(host, "Hide the counts");
    await expect(runners(projector)).toHaveText(["Choir", "Magic", "Dance", "Sketch"]);
    await bo.context().setOffline(false);
    await expect(voteButton(bo, "Magic")).toHaveAccessibleName("Vote");
    await vote(bo, "Magic", 2);
  });

  await test.step("the close and the reveal", async () => {
    await unfold(host, "timer");
    await host.getByLabel("After").selectOption("10");
    await press(host, "Start the timer");
    await expect(projector.getByRole("timer")).toContainText("Voting closes in 0:0");
    await expect(projector.getByRole("timer")).toHaveText("Voting is closed", { timeout: 20_000 });
    await expect(voteButton(bo, "Choir")).toBeDisabled();
    const [last, tied] = [/4\s*Sketch\s*0/, [/=2\s*Choir\s*1/, /=2\s*Dance\s*1/]];
    for (const shown of [
      ["?", "?", "?", last],
      ["?", ...tied, last],
    ]) {
      await press(host, "Reveal the next place");
      await expect(runners(projector)).toHaveText(shown);
    }
    await press(host, "Reveal the next place");
    await expect(projector.locator(".podium li")).toHaveText([
      /Magic\s*1st 3/,
      /Choir\s*Joint 2nd/,
      /Dance\s*Joint 2nd/,
    ]);
  });

  await test.step("the rain", async () => {
    await unfold(host, "quick-rain");
    await fill(host, { Total: "88.80" }, "Start the rain");
    await expect(projector.getByText("Rain is coming")).toBeVisible();
    for (const phone of [ann, bo]) {
      await phone.getByRole("button", { name: "Catch a red packet" }).click({ timeout: 25_000 });
      await expect(phone.locator("dialog .amount")).toBeVisible();
    }
    await oldPhone.reload();
    await press(oldPhone, "Open the red packet from Olive");
    await expect(oldPhone.getByText("Your share")).toBeVisible();
    await expect(projector.locator(".lucky li")).toHaveCount(3);
    await expect(projector.locator(".lucky")).toContainText("Bo Chen (Support)");
  });

  await test.step("the prize draw", async () => {
    await unfold(host, "quick-prize");
    await fill(host, { Prize: "Kettle" }, "Show the prize");
    for (const name of ["Start the draw", "Stop"]) await press(host, name);
    const absent = await projector.locator(".winners bdi").textContent();
    await host.getByText("Not here?").click();
    await press(host, "Absent: redraw");
    await expect(projector.getByText(`in place of ${absent}`)).toBeVisible();
    await oldPhone.goto("/b/party");
    const told = () => Promise.all([ann, bo, oldPhone].map((phone) => phone.getByText("You have won: Kettle").count()));
    await expect.poll(async () => (await told()).sort(), { timeout: 15_000 }).toEqual([0, 0, 1]);
    await ann.goto("/b/party/prizes");
    await ann.getByText("How it was drawn").last().click();
    await press(ann, "Check this draw");
    await expect(ann.getByText("picks these winners from 3 guests. You were in the draw.")).toBeVisible();
    await check(ann);
  });

  await test.step("the morning after", async () => {
    await host.getByText("It is all over", { exact: true }).click();
    await press(host, "Settle the event");
    const [download] = await Promise.all([
      host.waitForEvent("download"),
      host.locator("#downloads").getByText("People").click(),
    ]);
    const rows = (await readFile(await download.path(), "utf8")).trim().split("\r\n").slice(1);
    expect(rows.map((row) => row.includes("Kettle")).sort()).toEqual([false, false, false, true]);
    expect(rows.reduce((sum, row) => sum + Math.round(100 * Number(row.split(",").at(-1))), 0)).toBe(8880);
    await fromMenu(host, "Results");
    await expect(host.getByText("each count is the same")).toBeVisible();
    await check(host);
  });
});

test("at a Q&A a nickname is enough, and questions wait for approval", async ({ owner, browse }) => {
  await owner.post("create_board", { preset: "qa", slug: "ask", board_name: "问答", approval: "required" });
  const host = await browse({ as: owner, locale: "zh-CN", colorScheme: "dark" });
  for (const path of ["/boards", "/b/ask/settings"]) {
    await host.goto(path);
    await check(host);
  }
  await openHydrated(host, "/b/ask/console");

  const guest = await browse({ ...PHONE, locale: "zh-CN" });
  await guest.goto("/b/ask/join");
  await check(guest);
  await fill(guest, { 昵称: "小李" }, "加入");
  await expect(guest.locator(".purse")).toContainText("小李");
  await openHydrated(guest, "/b/ask/publish");
  await fill(guest, { 你的问题: "什么时候发红包？" }, "提问");
  await expect(guest.getByText("等待审核")).toBeVisible();
  await press(host, "通过");
  await press(host, "标为已回答");
  await expect(guest.getByText("已回答")).toBeVisible();
});

test("the projector has room for the winners, however many there are", async ({ site, owner, browse }) => {
  await owner.post("create_board", { preset: "qa", slug: "ask", board_name: "Town hall" });
  for (let number = 0; number < 160; number++) {
    const nickname = `${["Christopher Walsh", "王小明", "Sam"][number % 3]} ${number}`;
    await new Caller(site).post("join", { board: "ask", nickname });
  }
  const projector = await browse({ as: owner, reducedMotion: "reduce", viewport: { width: 1024, height: 768 } });
  await openHydrated(projector, "/b/ask/screen");
  for (const count of [1, 4, 6, 16, 30, 100]) {
    await owner.post("draw_prize", { board: "ask", prize: `A kettle for each of ${count}`, count });
    await expect(projector.getByText(`A kettle for each of ${count}`, { exact: true })).toBeVisible();
    await expect(projector.locator(".winners li")).toHaveCount(count / Math.ceil(count / 24));
    await expect(projector.locator(".winners")).toBeInViewport({ ratio: 1 });
  }
});
