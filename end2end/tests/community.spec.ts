import type { Page } from "@playwright/test";
import { check } from "../support/accessibility";
import { fromMenu, press, section } from "../support/actions";
import { comment, expect, fill, link, openHydrated, PHONE, row, test, titles } from "../support/fixtures";
import { PASSWORD } from "../support/site";

const WORDS = {
  run: ["Run this board", "管理本版"],
  title: ["Title", "标题"],
  tags: ["Tags", "标签"],
  text: ["Text", "正文"],
  publish: ["Publish", "发布"],
  preview: ["Preview", "预览"],
  yourComment: ["Your comment", "你的评论"],
  comment: ["Comment", "评论"],
  yourReply: ["Your reply", "你的回复"],
  reply: ["Reply", "回复"],
  edit: ["Edit", "编辑"],
  save: ["Save", "保存"],
  saveArticle: ["Save", "收藏"],
  saved: ["Saved", "收藏"],
  search: ["Search", "搜索"],
  inbox: ["Inbox", "消息"],
  replied: ["Bob replied to you", "Bob 回复了你"],
  report: ["Report", "举报"],
  reason: ["Reason", "理由"],
  sendReport: ["Send the report", "提交举报"],
  reports: ["Reports", "举报处理"],
  remove: ["Remove", "移除"],
  removed: ["Removed", "已移除"],
  ban: ["Ban", "封禁"],
  log: ["Moderation log", "管理日志"],
  account: ["Account", "账号"],
  purpose: ["What it is for", "用途"],
  makeToken: ["Make a token", "生成令牌"],
  revoke: ["Revoke", "撤销"],
  present: ["Present password", "当前密码"],
  next: ["New password", "新密码"],
  changed: ["Your password has been changed", "密码已"],
  revokeForGood: ["Revoke it for good", "永久撤销"],
  reported: ["The moderators have your report", "管理员已收到"],
  change: ["Change the password", "修改密码"],
} as const;

for (const [locale, language] of [
  ["en", 0],
  ["zh-CN", 1],
] as const) {
  for (const javaScriptEnabled of [true, false]) {
    test(`a community's first month, in ${locale}, ${javaScriptEnabled ? "with" : "without"} JavaScript`, async ({
      site,
      owner,
      browse,
    }) => {
      const t = (word: keyof typeof WORDS) => WORDS[word][language];
      const options = { locale, javaScriptEnabled, ...(language ? PHONE : {}) };
      const [ann, bob] = [
        await browse({ ...options, as: await site.signUp("Ann") }),
        await browse({ ...options, as: await site.signUp("Bob") }),
      ];
      const open = (page: Page, url: string) => (javaScriptEnabled ? openHydrated(page, url) : page.goto(url));

      await open(ann, "/b/main/publish");
      await fill(
        ann,
        { [t("title")]: "年会上怎么发红包 apples", [t("tags")]: "中国，Events", [t("text")]: "**Bold**" },
        t("preview"),
      );
      await expect(ann.locator(".preview strong")).toHaveText("Bold");
      await press(ann, t("publish"));
      await fill(ann, { [t("yourComment")]: "Frist" }, t("comment"));
      await comment(ann, 1)
        .getByRole("link", { name: t("edit"), exact: true })
        .click();
      await fill(ann, { [t("yourComment")]: "First" }, t("save"));
      await expect(comment(ann, 1)).toContainText("First");

      await bob.goto("/");
      await link(bob, "中国").click();
      await expect(titles(bob)).toHaveCount(1);
      await link(bob, t("search")).click();
      await bob.getByRole("searchbox").fill("年会红包 apple");
      await press(bob, t("search"));
      await titles(bob).click();
      await press(bob, t("saveArticle"));
      await expect(bob.getByText("✓")).toBeVisible();
      await comment(bob, 1).locator(".vote").click();
      await expect(comment(bob, 1).locator(".count")).toHaveText("2");
      await link(bob, t("reply")).click();
      await fill(bob, { [t("yourReply")]: "Buy my pills" }, t("reply"));
      await expect(comment(bob, 2)).toContainText("Buy my pills");
      await fromMenu(bob, t("saved"));
      await expect(row(bob, "年会上怎么发红包 apples").locator(".talk")).toHaveText("2");

      await open(ann, "/b/main/a/1");
      await comment(ann, 1).locator("summary").first().click();
      await expect(comment(ann, 2)).toBeHidden();
      await link(ann, `${t("inbox")} 1`).click();
      await link(ann, t("replied")).click();
      await link(ann, t("report")).click();
      await fill(ann, { [t("reason")]: "Spam" }, t("sendReport"));
      await expect(ann.locator(".notice")).toContainText(t("reported"));

      const host = await browse({ ...options, as: owner });
      await host.goto("/");
      await link(host, `${t("reports")} 1`).click();
      await link(host, "Bob").click();
      await press(host, t("ban"));
      await fromMenu(host, t("run"));
      await section(host, t("reports"));
      await fill(host, { [t("reason")]: "Off topic" }, t("remove"));
      await fromMenu(ann, t("log"));
      await expect(ann.locator(".excerpt")).toHaveCount(2);
      await expect(ann.locator(".excerpt").first()).toContainText("Off topic");
      await open(ann, "/b/main/a/1");
      await expect(comment(ann, 2)).toContainText(t("removed"));
      await expect(ann.getByText("Buy my pills")).toHaveCount(0);

      await fromMenu(ann, t("account"));
      await fill(ann, { [t("purpose")]: "Bot" }, t("makeToken"));
      const headers = { authorization: `Bearer ${await ann.locator(".secret code").textContent()}` };
      const statusOfToken = async () => (await fetch(`${site.origin}/api/sessions`, { headers })).status;
      expect(await statusOfToken()).toBe(200);
      await ann.getByText(t("revoke"), { exact: true }).click();
      await press(ann, t("revokeForGood"));
      await expect.poll(statusOfToken).toBe(401);
      await fill(ann, { [t("present")]: PASSWORD, [t("next")]: "a better one" }, t("change"));
      await expect(ann.locator(".notice", { hasText: t("changed") })).toBeVisible();
    });
  }
}

test("new comments arrive live without moving what is being read", async ({ owner, browse }) => {
  await owner.post("publish", { title: "A" });
  const say = (content: string, parent: number | "" = "") =>
    owner.post("post_comment", { article: 1, parent, content });
  for (let number = 1; number <= 30; number++) await say(`Comment ${number}`);
  const page = await openHydrated(await browse(), "/b/main/a/1");
  // As in Safari, which does not hold the reader's place by itself.
  await page.evaluate(() => document.documentElement.style.setProperty("overflow-anchor", "none"));
  await comment(page, 15).evaluate((element) => element.scrollIntoView({ block: "center" }));
  const place = await comment(page, 15).boundingBox();

  for (const [content, parent] of [
    ["Above", 1],
    ["On screen", 14],
    ["Below", 30],
    ["Last", ""],
  ] as const)
    await say(content, parent);
  await expect(comment(page, 34)).toBeAttached();
  await expect(comment(page, 30)).toContainText("Below");
  await expect(page.locator(".comment")).toHaveCount(32);
  expect(await comment(page, 15).boundingBox()).toEqual(place);
  await press(page, "Show new comments");
  await expect(comment(page, 1)).toContainText("Above");
  await expect(comment(page, 14)).toContainText("On screen");
});

test("a tag's list takes in only its own articles", async ({ owner, browse }) => {
  const page = await openHydrated(await browse(), "/b/main/top?tag=rust&period=week");
  await owner.post("publish", { title: "Other", tags: "go" });
  await owner.post("publish", { title: "Ours", tags: "Rust" });
  await expect(titles(page)).toHaveText(["Ours"]);
});

const PAGES = {
  "for reading": ["a/1", "c/2", "top?tag=中国", "u/2", "u/2?show=comments", "search?q=title", "tags", "log"],
  "of one's own": ["a/1/options", "c/2/options", "saved", "following", "pictures", "feed", "inbox", "../../account"],
  "for running it": [
    "reports",
    "dashboard",
    "people",
    "console",
    "webhooks",
    "look",
    "settings",
    "../../site",
    "../../boards",
  ],
};

for (const look of [
  { name: "a phone, light, in English", ...PHONE, colorScheme: "light", locale: "en" },
  { name: "a desktop, dark, in Chinese", colorScheme: "dark", locale: "zh-CN" },
] as const) {
  for (const [group, paths] of Object.entries(PAGES)) {
    test(`a community's pages ${group} pass axe and fit on ${look.name}`, async ({ site, owner, browse }) => {
      const ann = await site.signUp("W".repeat(32));
      await ann.post("publish", { title: "A title", tags: `${"w".repeat(32)} 中国` });
      for (let parent = 0; parent < 12; parent++) {
        await (parent % 2 ? owner : ann).post("post_comment", {
          article: 1,
          parent: parent || "",
          content: "W".repeat(60),
        });
      }
      await ann.post("report", { article: 1, comment: 2, reason: "Rude" });
      await owner.post("save_article", { article: 1 });
      await owner.post("mark_article", { article: 1, mark: "pin", reason: "Worth it" });
      const page = await browse({ ...look, as: owner });
      for (const path of paths) {
        await page.goto(`/b/main/${path}`);
        await check(page);
      }
    });
  }
}
