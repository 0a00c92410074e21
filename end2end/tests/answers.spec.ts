// Every form answers where the person is looking.
import type { Page } from "@playwright/test";
import { press } from "../support/actions";
import { createParty, importRoster } from "../support/boards";
import { expect, fill, notice, openHydrated, PHONE, test } from "../support/fixtures";

for (const javaScriptEnabled of [true, false]) {
  const open = (page: Page, url: string) => (javaScriptEnabled ? openHydrated(page, url) : page.goto(url));
  const isToldInSight = async (page: Page, words: string) => {
    await expect(page.getByRole("alert")).toContainText(words);
    await expect(page.getByRole("alert")).toBeInViewport();
  };

  test.describe(javaScriptEnabled ? "with JavaScript" : "without JavaScript", () => {
    test("a refusal is in sight, and saving is confirmed", async ({ site, owner, browse }) => {
      const ann = await browse({ as: await site.signUp("Ann"), javaScriptEnabled, ...PHONE });
      await open(ann, "/account");
      await fill(ann, { Password: "not the password" }, "Delete the account");
      await isToldInSight(ann, "that is not your password");

      await createParty(owner, [], { joining: "roster" });
      await importRoster(owner, "Staff number,Name,Phone\n101,Ann Lee,138 0000 1111");
      await site.join("party", { key: "101", secret: "1111" });
      const host = await browse({ as: owner, javaScriptEnabled, ...PHONE });
      await open(host, "/b/party/people");
      await host.getByText("Start again with another roster").click();
      await press(host, "Remove the whole roster");
      await isToldInSight(host, "Guests have joined with this roster");
      await fill(host, { "Or paste": "Staff number,Name,Phone\n102,Bo Chen,138 0000 2222" }, "Preview");
      await host.getByText("Not read as it should be?").click();
      await host.locator("#heading-line").fill("first");
      await host.locator("#heading-line").press("Enter");
      await isToldInSight(host, "give a whole number");

      await open(host, "/b/party/settings");
      await fill(host, { "Time zone": "Mars/Olympus" }, "Save");
      await isToldInSight(host, "give the name of a zone");
      await fill(host, { "Time zone": "Asia/Shanghai" }, "Save");
      await expect(notice(host)).toHaveText("Saved.");
      await expect(notice(host)).toBeInViewport();
      await expect(host).toHaveURL("/b/party/console");
      await host.reload();
      await expect(notice(host)).toHaveCount(0);
    });

    test("a moderator is told under the one row, and when their session has ended", async ({ site, owner, browse }) => {
      const ann = await site.signUp("Ann");
      for (let article = 1; article <= 6; article++) {
        await owner.post("publish", { title: `Article ${article}` });
        await owner.post("report", { article, reason: "Spam" });
      }
      const host = await browse({ as: owner, javaScriptEnabled, ...PHONE });
      await open(host, "/b/main/reports");
      const last = host.locator(".excerpt").last();
      await last.getByLabel("Reason").fill("x".repeat(600));
      await last.getByRole("button", { name: "Remove" }).click();
      await isToldInSight(host, "use at most");
      await expect(last.getByRole("alert")).toBeVisible();

      await open(host, `/b/main/u/${(await ann.get("page", { url: "/" })).viewer.id}`);
      await owner.post("sign_out");
      await press(host, "Ban");
      await isToldInSight(host, "Please sign in first");
    });

    test("a reload after making a token or a reset link makes no other", async ({ site, owner, browse }) => {
      await site.signUp("Ann");
      const host = await browse({ as: owner, javaScriptEnabled });
      await open(host, "/account");
      await fill(host, { "What it is for": "Bot" }, "Make a token");
      await expect(host.locator(".secret")).toBeInViewport();
      await host.reload();
      await expect(host.getByText("Revoke", { exact: true })).toHaveCount(1);

      await open(host, "/b/main/u/2");
      await press(host, "Make a reset link");
      const link = (await host.locator(".secret code").textContent()) ?? "";
      await host.reload();
      expect((await fetch(link)).status).toBe(200);
      expect((await owner.get("moderation_log")).entries).toHaveLength(1);
    });

    test("what was deleted says so, a link can be previewed, and a long search keeps its box", async ({
      site,
      owner,
      browse,
    }) => {
      for (const title of ["Deleted soon", "Removed soon"]) await owner.post("publish", { title });
      const ann = await browse({ as: await site.signUp("Ann"), javaScriptEnabled, ...PHONE });
      for (const [article, call, words] of [
        [1, "delete_article", "has been deleted by its author"],
        [2, "moderate", "has been removed by a moderator"],
      ] as const) {
        await open(ann, `/b/main/a/${article}`);
        await ann.getByLabel("Your comment").fill("Too late");
        await owner.post(call, { article, status: "hidden" });
        await press(ann, "Comment");
        await isToldInSight(ann, words);
        await expect(ann.locator("textarea, .unsent pre")).toBeVisible();
        expect(
          await ann
            .locator("textarea, .unsent pre")
            .evaluate((it) => (it as HTMLTextAreaElement).value ?? it.textContent),
        ).toBe("Too late");
      }

      await open(ann, "/b/main/publish");
      await fill(ann, { Title: "Only a link", Link: "example.com" }, "Preview");
      await expect(ann.locator(".preview")).toHaveText(/Only a link\s*https:..example.com/);
      await expect(ann.locator(".preview")).toBeInViewport();

      await open(ann, "/b/main/search");
      await ann.getByRole("searchbox").fill("long ".repeat(50));
      await press(ann, "Search");
      await isToldInSight(ann, "use at most 200 characters");
      await expect(ann.getByRole("searchbox")).toHaveValue("long ".repeat(50));
    });
  });
}
