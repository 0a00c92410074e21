// What a team does each day: comes in, sees what is new, replies, and shows a picture.
import { check } from "../support/accessibility";
import { press, unfold } from "../support/actions";
import { comment, expect, fill, heading, link, openHydrated, openLive, PHONE, row, test } from "../support/fixtures";
import { PASSWORD } from "../support/site";

test("one invitation takes a colleague into a private site", async ({ owner, browse }) => {
  await owner.post("configure_board", { visibility: "private" });
  await owner.post("set_sign_up", { policy: "invitation" });
  await owner.post("publish", { title: "Lunch" });
  const admin = await openHydrated(await browse({ as: owner }), "/site");
  await admin.getByLabel("For how many people").fill("300");
  await admin.locator("form[action$='/invite'] button").click();
  const invitation = await admin.locator(".secret code").innerText();

  const ann = await openHydrated(await browse(PHONE), invitation);
  await check(ann);
  await fill(ann, { Name: "Ann", Password: PASSWORD }, "Sign up");
  await expect(row(ann, "Lunch")).toBeVisible();
  const later = await openHydrated(await browse(), "/b/main/a/1");
  await fill(later, { Name: "Ann", Password: PASSWORD }, "Sign in");
  await expect(heading(later)).toHaveText("Lunch");

  await openHydrated(admin, "/site");
  await expect(admin.getByText("1 of 300 used")).toBeVisible();
  await press(admin, "Withdraw");
  await expect(admin.getByText("1 of 300 used")).toBeHidden();
  await expect((await openHydrated(await browse(), invitation)).getByText("has been withdrawn")).toBeVisible();
});

test("a follower returns to what is new, and replies in place with a picture", async ({ site, owner, browse }) => {
  await owner.post("publish", { title: "Lunch" });
  await owner.post("post_comment", { article: 1, content: "Old" });
  const ann = await site.signUp("Ann");
  const page = await openLive(await browse({ ...PHONE, as: ann }), "/b/main/a/1");
  await press(page, "Follow");
  await expect(page.getByRole("button", { name: "Following" })).toBeVisible();
  await openLive(page, "/");
  const talk = row(page, "Lunch").locator(".talk");
  await owner.post("post_comment", { article: 1, content: '```rust\nlet lunch = "noodles";\n```' });
  await expect(talk).toHaveAccessibleName("2 comments, 1 new");
  await expect.poll(async () => (await ann.get("inbox")).notes[0]?.kind).toBe("followed");

  await row(page, "Lunch").locator(".title").click();
  await expect(page.locator(".fresh")).toHaveCount(1);
  await expect(comment(page, 2).locator(".fresh")).toBeVisible();
  await comment(page, 2).getByRole("link", { name: "Reply" }).click();
  const reply = page.getByLabel("Your reply");
  await expect(reply).toBeFocused();
  await reply.fill("Like this");
  await page.reload();
  await expect(reply).toHaveValue("Like this");

  const buffer = await page.screenshot();
  const choosing = page.waitForEvent("filechooser");
  await comment(page, 2).getByRole("link", { name: "Add a picture" }).click();
  await (await choosing).setFiles({ name: "lunch.png", mimeType: "image/png", buffer });
  await press(page, "Reply");
  const picture = comment(page, 2).locator("#comment-3 img");
  await picture.scrollIntoViewIfNeeded();
  await expect(picture).toHaveJSProperty("naturalWidth", 360);
  await expect(reply).toBeHidden();
  await expect(page).toHaveURL("/b/main/a/1");
  await check(page);
  await page.goBack();
  await expect(talk).toHaveAccessibleName("3 comments");

  await openLive(page, "/b/main/a/1");
  await comment(page, 1).getByRole("link", { name: "Reply" }).click();
  await reply.fill("Too late");
  await owner.post("delete_comment", { comment: 1 });
  await page.reload();
  await expect(page.getByText("Too late")).toBeVisible();
});

test("an owner sets a packet to recur, and is told of a chat that cannot be reached", async ({ owner, browse }) => {
  const page = await openHydrated(await browse({ as: owner }), "/b/main/manage");
  await unfold(page, "recurring");
  await page.getByLabel("How often").selectOption("Fridays");
  await page.locator("#recurring [name=total]").fill("88");
  await press(page, "Start sending");
  await expect(page.getByText(/next in/)).toBeVisible();

  await openHydrated(page, "/b/main/settings");
  await link(page, "Chat").click();
  await page.getByLabel("Webhook address").fill("http://127.0.0.1:9/hook");
  await page.getByLabel("Webhook address").press("Enter");
  await expect(page.getByText("this address is not public")).toBeVisible();
});
