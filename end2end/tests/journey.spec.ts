import type { Page } from "@playwright/test";
import { fromMenu, openMenu, section } from "../support/actions";
import { expect, fill, heading, link, openHydrated, PHONE, test, voteButton } from "../support/fixtures";
import { PASSWORD } from "../support/site";

const TITLE = 'Q&A "x" </title><b>';

for (const javaScriptEnabled of [true, false]) {
  test(`the whole journey ${javaScriptEnabled ? "without a page load" : "with JavaScript off"}`, async ({
    site,
    browse,
  }) => {
    let pageLoads = 0;
    const arrive = async (page: Page, url: string) => {
      await (javaScriptEnabled ? openHydrated(page, url) : page.goto(url));
      page.on("load", () => pageLoads++);
      return page;
    };
    const olive = await arrive(await browse({ javaScriptEnabled }), await site.ownerLink);

    await test.step("the owner claims the site", async () => {
      await olive.getByLabel("How big is the crowd?").selectOption("20");
      await fill(olive, { "What it is called": "Book club", Name: "Olive", Password: PASSWORD }, "Become the owner");
      await expect(olive).toHaveTitle("Book club");
      await expect(olive.getByText("Nothing here yet")).toBeVisible();
    });

    await test.step("she publishes, after mending a bad link", async () => {
      await link(olive, "Post").click();
      const text = "**重要。**请看 </textarea>";
      await fill(olive, { Title: TITLE, Link: "javascript:alert(1)", Text: text }, "Publish");
      await expect(olive.getByLabel("Link")).toHaveAccessibleDescription(/Link: give an http or https address/);
      await expect(olive.getByLabel("Title")).toHaveValue(TITLE);
      await expect(olive.getByLabel("Text")).toHaveValue(text);
      await fill(olive, { Link: "example.com/a" }, "Publish");
      await expect(heading(olive)).toHaveText(TITLE);
      await expect(olive).toHaveTitle(`${TITLE} · Book club`);
      await expect(olive.locator(".prose strong")).toHaveText("重要。");
      await expect(olive.getByText("71 minutes left").or(olive.getByText("72 minutes left"))).toBeVisible();
    });

    const li = await arrive(await browse({ javaScriptEnabled, ...PHONE }), "/b/main/new");
    await test.step("a visitor's vote leads to signing up, and back", async () => {
      await voteButton(li, TITLE).click();
      await link(li, "Create an account").click();
      await fill(li, { Name: "olive", Password: PASSWORD }, "Sign up");
      await expect(li.getByRole("alert")).toContainText("is taken");
      await fill(li, { Name: "李明", Password: PASSWORD }, "Sign up");
      await expect(li).toHaveURL(javaScriptEnabled ? "/b/main/new" : "/b/main/new#article-1");
      if (!javaScriptEnabled) await voteButton(li, TITLE).click();
      await expect(voteButton(li, TITLE)).toHaveAccessibleName("Vote 2");
    });

    await test.step("he withdraws it and votes again", async () => {
      for (const [pressed, name] of [
        ["false", "Vote 1"],
        ["true", "Vote 2"],
      ]) {
        const answered = li.waitForResponse(/vote$/);
        await voteButton(li, TITLE).click();
        await answered;
        await expect(voteButton(li, TITLE)).toHaveAttribute("aria-pressed", pressed);
        await expect(voteButton(li, TITLE)).toHaveAccessibleName(name);
      }
    });

    await test.step("the same link again leads to the first article", async () => {
      await link(li, "Post").click();
      await fill(li, { Title: "Again", Link: "http://www.example.com/a/#main" }, "Publish");
      await link(li, "Go to it").click();
      await expect(heading(li)).toHaveText(TITLE);
    });

    await test.step("the owner issues points and sends a packet", async () => {
      await fromMenu(olive, "Run this board");
      await section(olive, "Points");
      await fill(olive, { Name: "李明", Amount: "5" }, "Issue");
      await expect(olive.locator(".figures")).toContainText("10,005.00");
      await link(olive, "Book club").click();
      await link(olive, "Send a red packet").click();
      await fill(olive, { Total: "0.10", Shares: "15", Greeting: "新年快乐" }, "Send the packet");
      await expect(olive.getByRole("alert")).toContainText("a share is at least 0.01");
      await fill(olive, { Total: "12,5", Shares: "1" }, "Send the packet");
      await expect(olive.getByText("0 of 1 taken, 12.50 in all")).toBeVisible();
    });

    await test.step("he opens the envelope, and finds the points in his wallet", async () => {
      await link(li, "Book club").click();
      await li.getByRole("button", { name: "Open the red packet from Olive" }).click();
      if (javaScriptEnabled) {
        await expect(li.getByRole("dialog")).toContainText("12.50");
        await li.getByRole("dialog").getByRole("link", { name: "See who got what" }).click();
      }
      await expect(li.getByText("李明 was luckiest, with 12.50.")).toBeVisible();
      await link(li, /Wallet 17.50/).click();
      await expect(li.locator(".statement li")).toHaveText([/from Olive.*\+12.50/, /Issued.*\+5.00/]);
    });

    await test.step("he switches language, signs out and signs in", async () => {
      await li.getByRole("button", { name: "简体中文" }).click();
      await expect(heading(li)).toHaveText("钱包");
      await expect(li.locator("html")).toHaveAttribute("lang", "zh-CN");
      await openMenu(li);
      await li.getByRole("button", { name: "退出登录" }).click();
      await link(li, "登录").click();
      await fill(li, { 用户名: "李明", 密码: PASSWORD }, "登录");
      await expect(link(li, /钱包 17.50/)).toBeVisible();
    });

    expect(pageLoads === 0).toBe(javaScriptEnabled);
  });
}
