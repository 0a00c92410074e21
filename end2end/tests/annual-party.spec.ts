import type { Page } from "@playwright/test";
import { check } from "../support/accessibility";
import { press, section } from "../support/actions";
import { addStep } from "../support/boards";
import { expect, fill, link, openHydrated, PHONE, test, titles, voteButton } from "../support/fixtures";
import { openWorkbook, scan } from "../support/outside";
import { PASSWORD } from "../support/site";

const ACTS = ["合唱", "魔术", "街舞", "小品", "乐队", "相声", "独唱", "武术", "朗诵", "古筝", "脱口秀", "走秀"];
const STAFF = Array.from({ length: 400 }, (_, at) => `${1001 + at}\t员工${at + 1}\t${at < 4 ? "研发部" : "销售部"}`);
const locale = "zh-CN";

const winners = (projector: Page) => projector.locator(".winners li");
const lastLink = (host: Page) => host.locator("li", { hasText: "尚未打开" }).getByLabel("链接").inputValue();

async function prepareTheContest(host: Page) {
  await link(host, "添加节目").click();
  await fill(host, { 或直接粘贴: ["节目\t表演者", ...ACTS.map((act) => `${act}\t${act}社`)].join("\n") }, "预览");
  await press(host, "导入");
  await press(host, "上移 魔术");
  await expect(host.locator("[id^=entry-] .who a").first()).toHaveText("魔术");
  const buffer = await host.locator("header").first().screenshot();
  const files = ["合唱.png", "01.png"].map((name) => ({ name, mimeType: "image/png", buffer }));
  await host.getByLabel("批量添加图片").setInputFiles(files);
  await press(host, "添加图片");
  await expect(host.locator("[id^=entry-] img")).toHaveCount(2);
  await check(host);

  await host.locator("h2 a").click();
  await host.getByLabel("票数", { exact: true }).selectOption("on");
  await fill(host, { 标题: "节目评选", "评委分占比（%）": "60" }, "保存");
  await expect(host.getByRole("heading", { level: 1 })).toHaveText("节目评选");
}

async function prepareTheRest(host: Page) {
  const prize = async (name: string, count: string, choose = async () => {}) => {
    await addStep(host, "抽奖", { 奖项: name, 中奖人数: count });
    await choose();
    await section(host, "活动流程");
  };
  await section(host, "活动流程");
  await addStep(host, "红包雨", { 祝福语: "新年快乐", 总积分: "88.80", 以谁的名义: "王总" });
  await prize("三等奖", "10", async () => {
    await host.getByLabel("抽奖范围").selectOption("roster");
    await host.getByLabel("按名单中的列筛选").selectOption("部门");
    await fill(host, { 筛选的值: "销售部", 排除: "1005" }, "保存");
    await expect(host.getByText("已保存")).toBeVisible();
    await check(host);
  });
  await prize("二等奖", "1");
  await prize("一等奖", "1");
  await addStep(host, "红包雨", { 祝福语: "明年再见", 总积分: "11.20" });
}

test("an annual party in Chinese has judges, cards, three prizes, two rains and a co-host", async ({
  site,
  browse,
}) => {
  test.setTimeout(400_000);
  const host = await openHydrated(await browse({ locale }), await site.ownerLink);
  const arrive = async (address: string, javaScriptEnabled = true) => {
    const phone = await browse({ ...PHONE, locale, javaScriptEnabled, reducedMotion: "reduce" });
    await (javaScriptEnabled ? openHydrated(phone, address) : phone.goto(address));
    return phone;
  };
  const invite = async (label: string, name: string, javaScriptEnabled = true) => {
    await fill(host, { [label]: name }, "生成链接");
    const phone = await arrive(await lastLink(host), javaScriptEnabled);
    await press(phone, "接受邀请");
    await expect(phone).not.toHaveURL(/join/);
    await host.reload();
    return phone;
  };

  await host.getByLabel("年会或评选").check();
  await expect(host.getByLabel("大约有多少人？")).toBeHidden();
  await fill(host, { 名称: "2027 年会", 用户名: "行政", 密码: PASSWORD }, "成为站长");
  await expect(host.getByText("还差 2 项准备")).toBeVisible();
  const party = new URL(host.url()).pathname.replace("/console", "");
  await prepareTheContest(host);
  const [judge, judgeWithoutScript] = [await invite("评委姓名", "李评委"), await invite("评委姓名", "赵评委", false)];
  await check(host);
  await section(host, "人员");
  await fill(host, { 或直接粘贴: ["工号\t姓名\t部门", ...STAFF].join("\n") }, "预览");
  await expect(host.getByText("每位来宾将获得一个个人码")).toBeVisible();
  await press(host, "导入");
  await expect(host.getByText("名单上共有 400 人")).toBeVisible();
  await check(host);
  await prepareTheRest(host);
  const cohost = await invite("联合主持姓名", "小周");

  const projector = await browse({ locale, reducedMotion: "reduce", viewport: { width: 1920, height: 1080 } });
  await openHydrated(projector, await cohost.locator("#projector-link input").inputValue());

  const [first, second, oldPhone] = await test.step("guests join by their printed cards", async () => {
    await host.goto(`${party}/cards`);
    await host.emulateMedia({ media: "print" });
    const cards = host.locator(".guest-cards li");
    const byCard = async (at: number, javaScriptEnabled: boolean) => {
      const [address = ""] = await scan(await cards.nth(at).screenshot());
      const phone = await arrive(address, javaScriptEnabled);
      await press(phone, "加入");
      await expect(phone.locator(".purse")).toContainText(`员工${at + 1}`);
      return phone;
    };
    const scanned = [await byCard(0, true), await byCard(1, false)] as const;
    const typist = await arrive((await scan(await projector.screenshot()))[0] ?? "");
    const code = await cards.nth(2).locator("code").innerText();
    await fill(typist, { 个人码: ` ${code.toLowerCase()} ` }, "加入");
    await expect(typist.locator(".purse")).toContainText("员工3");
    await host.emulateMedia({ media: "screen" });
    return [scanned[0], typist, scanned[1]] as const;
  });

  await test.step("the hall votes and the judges score, with nothing to be seen", async () => {
    await press(cohost, "有请：魔术");
    await expect(projector.locator(".feature")).toContainText("第 1 个，共 12 个");
    await expect(first.locator(".row.spotlit")).toContainText("正在表演");
    await press(cohost, "开始投票");
    await expect(titles(first).first()).toHaveText("魔术");
    await oldPhone.reload();
    for (const [phone, act] of [
      [first, "街舞"],
      [second, "街舞"],
      [oldPhone, "魔术"],
    ] as const) {
      await voteButton(phone, act).click();
      await expect(phone.getByText("还剩 2/3 票")).toBeVisible();
    }
    await check(first);

    const score = async (phone: Page, act: string, value: string) => {
      const entry = phone.locator("li", { has: phone.getByLabel(`《${act}》的分数`) });
      await entry.getByRole("textbox").fill(value);
      await entry.getByRole("button").click();
      await expect(entry).toContainText("你打了");
    };
    for (const act of ACTS) await score(judge, act, { 魔术: "9.5", 街舞: "6" }[act] ?? "5");
    await expect(judge.getByText("你已评完所有节目")).toBeVisible();
    await judgeWithoutScript.reload();
    await score(judgeWithoutScript, "魔术", "９．９");
    await expect(judgeWithoutScript.getByText("还有 11 个未评")).toBeVisible();
    await check(judge);
    await expect(cohost.locator("#judges li")).toHaveText([/李评委\s*已评完/, /赵评委\s*已评 1\/12/]);
    await expect(projector.locator(".race .count")).toHaveText(ACTS.map(() => ""));
  });

  await test.step("the co-host is warned of missing scores, closes, and reveals", async () => {
    await expect(cohost.locator("#dock")).toHaveText("还有 11 个分数没有提交。");
    await cohost.locator("#voting summary", { hasText: "结束投票" }).click();
    await check(cohost);
    await press(cohost, "仍然结束");
    await expect(judge.getByText("评分已结束")).toBeVisible();
    for (const unrevealed of [2, 1, 0]) {
      await press(cohost, "揭晓下一名");
      await expect(projector.locator(".mystery")).toHaveCount(unrevealed);
    }
    // 60 × 9.7 ÷ 10 + 40 × 1 ÷ 2, against 60 × 6 ÷ 10 + 40.
    await expect(projector.locator(".podium li")).toHaveText([/魔术.*冠军\s*78\.20/, /街舞.*亚军\s*76\.00/]);
    await check(projector);
    await link(first, "查看").click();
    await expect(first.getByText("60 × 平均分 ÷ 10")).toBeVisible();
    await expect(first.getByText("每一个评分重新计算：全部一致")).toBeVisible();
    await check(first);
    await first.goBack();
  });

  const rain = async (greeting: string) => {
    await press(cohost, `下一项：${greeting}`);
    for (const phone of [first, second]) {
      await phone.getByRole("button", { name: "接住红包" }).click({ timeout: 25_000 });
      await expect(phone.locator("dialog .amount")).toBeVisible();
    }
  };

  await test.step("a rain in the boss's name", async () => {
    await rain("新年快乐");
    await expect(first.locator("dialog")).toContainText("王总");
    await expect(cohost.getByRole("button", { name: "接住红包" })).toHaveCount(0);
    await check(first);
    for (const phone of [first, second]) await phone.keyboard.press("Escape");
  });

  await test.step("three prizes, and a winner of the first who has gone home", async () => {
    await press(cohost, "下一项：三等奖");
    await expect(projector.getByText("即将抽出 10 位幸运儿")).toBeVisible();
    const draw = async (count: string, shown: number) => {
      if (count) await cohost.getByLabel("本次抽取人数").fill(count);
      await press(cohost, "开始抽奖");
      await expect(projector.locator(".rolling li")).toHaveCount(Number(count || 1));
      await press(cohost, "停");
      await expect(winners(projector)).toHaveCount(shown);
    };
    await draw("4", 4);
    await expect(cohost.getByLabel("本次抽取人数")).toHaveValue("6");
    await draw("6", 10);
    await check(projector);
    const drawn = await cohost.locator("#prize-1 .who").allInnerTexts();
    await expect(winners(projector).locator("small")).toHaveText(drawn.map(() => "销售部"));
    for (const prize of ["二等奖", "一等奖"]) {
      await press(cohost, `下一项：${prize}`);
      await expect(cohost.locator("#prepared-prize h2")).toHaveText(prize);
      await draw("", 1);
    }
    await cohost.locator("#prize-1").getByText("不在场？").first().click();
    await press(cohost, "不在场，重抽");
    await expect(projector.getByText(`替补 ${drawn[0]}`)).toBeVisible();
    await expect(winners(projector)).toHaveCount(10);
    await check(projector);
    await check(cohost);

    await openHydrated(first, `${party}/prizes`);
    await first.getByText("抽奖依据").last().click();
    await press(first, "验证这次抽奖");
    await expect(first.getByText("并从 395 位来宾中抽出了以上中奖者")).toBeVisible();
    await check(first);
  });

  await test.step("the last rain, and a workbook that says what the phones do", async () => {
    await rain("明年再见");
    await cohost.getByText("活动已全部结束", { exact: true }).click();
    await press(cohost, "结算活动");
    const [download] = await Promise.all([cohost.waitForEvent("download"), link(cohost, "Excel 工作簿").click()]);
    const sheets = await openWorkbook(download);
    const [headings, ...people] = sheets.人员 ?? [];
    expect([headings?.at(-1), people.filter(([number]) => /^1\d{3}$/.test(number ?? "")).length]).toEqual([
      "余额",
      400,
    ]);
    for (const [phone, number] of [
      [first, "1001"],
      [second, "1003"],
    ] as const) {
      const balance = people.find((cells) => cells[0] === number)?.at(-1) ?? "";
      expect(Number(balance)).toBeGreaterThan(0);
      await expect(phone.locator(".purse .points")).toHaveText(balance);
    }
    expect(sheets.抽奖结果?.filter((cells) => cells.includes("销售部"))).toHaveLength(11);
    expect(sheets["1. 节目评选"]?.[1]).toEqual(expect.arrayContaining(["1", "魔术", "78.20"]));
  });
});
