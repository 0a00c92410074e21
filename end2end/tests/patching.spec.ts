// A change patches the page.
import {
  loseReplies,
  press,
  requestsOf,
  scrollTo,
  setHidden,
  topOf,
  turnOffAnchoring,
  unfold,
} from "../support/actions";
import { createParty, cue, fillEarlier, PARTY, startRain } from "../support/boards";
import {
  button,
  comment,
  expect,
  fill,
  heading,
  link,
  openLive,
  PHONE,
  row,
  test,
  titles,
  voteButton,
} from "../support/fixtures";

test("a reader mid-list and one mid-sentence keep their place, focus and text through every kind of change", async ({
  site,
  owner,
  browse,
}) => {
  await fillEarlier(owner, 50, { content: "Some text" });
  for (let number = 1; number <= 12; number++)
    await owner.post("post_comment", { article: 9, content: `Said ${number}` });
  const [ann, bob] = [await site.signUp("Ann"), await site.signUp("Bob")];
  const reader = await openLive(await browse({ as: ann, ...PHONE }), "/");
  await reader.getByText("Earlier", { exact: true }).click();
  await link(reader, "More").click();
  const line = row(reader, "Article 15");
  await scrollTo(line);
  await line.locator(".title").focus();

  const writer = await openLive(await browse({ as: ann, viewport: { width: 800, height: 500 } }), "/b/main/a/9");
  await comment(writer, 1).locator("summary").click();
  const field = writer.getByLabel("Your comment");
  await field.fill("Half a sentence");
  await field.press("ArrowLeft");
  await scrollTo(field);
  await Promise.all([reader, writer].map(turnOffAnchoring));
  const places = () => Promise.all([topOf(line), topOf(field)]);
  const [before, { views }] = [await places(), await owner.get("article", { id: 9 })];

  const longer = "A title that goes on and on, and takes several lines on a phone or in a narrow window ".repeat(2);
  const changes: Record<string, () => Promise<unknown>> = {
    "a vote": () => bob.post("vote", { article: 16 }),
    "a new article": () => owner.post("publish", { title: "Newest" }),
    "a deletion far above": () => owner.post("delete_article", { article: 45 }),
    "a removal just above": () => owner.post("moderate", { article: 16, status: "hidden" }),
    "an edit above": () => owner.post("edit_article", { article: 30, title: longer, tags: "a, b, c" }),
    "an edit of the open article": () => owner.post("edit_article", { article: 9, content: "Line\n\n".repeat(9) }),
    "a pin": () => owner.post("mark_article", { article: 1, mark: "unpin" }),
    "a comment": () => bob.post("post_comment", { article: 9, content: "@Ann look" }),
    "a comment's vote": () => bob.post("vote_comment", { comment: 2 }),
    "a deleted comment": () => owner.post("delete_comment", { comment: 2 }),
    "a packet": () => owner.post("send_packet", { total: "1", shares: 2, article: 20 }),
    "a rain": () => startRain(owner, "main"),
    "a prize": () => owner.post("draw_prize", { prize: "Kettle", count: 2 }),
    "hidden counts": () => owner.post("cue", { cue: "hide" }),
    "revealed counts": () => owner.post("cue", { cue: "reveal" }),
    "new settings": () => owner.post("configure_board", { board_name: "Renamed", posting: "host" }),
    "a new role": () => owner.post("set_role", { person: 2, role: "moderator" }),
    "a lock": () => owner.post("mark_article", { article: 9, mark: "lock" }),
    "a missed spell": async () => {
      for (const page of [reader, writer]) await setHidden(page, true);
      await owner.post("delete_article", { article: 40 });
      for (const page of [reader, writer]) await setHidden(page, false);
    },
    "the open article's deletion": () => owner.post("delete_article", { article: 9 }),
  };
  for (const [count, [name, change]] of Object.entries(changes).entries()) {
    await test.step(name, async () => {
      await change();
      // A page that has this has had the change before it.
      await owner.post("issue_points", { name: "Ann", amount: "1" });
      for (const page of [reader, writer]) await expect(page.locator(".purse .points")).toHaveText(`${count + 1}.00`);
      await expect.poll(places).toEqual(before);
    });
  }
  await expect(heading(writer)).toHaveText("Deleted");
  await expect(reader.locator(".row.gone")).toHaveCount(4);
  await expect(line.locator(".title")).toBeFocused();
  await expect(comment(writer, 1).getByText("Said 1")).toBeHidden();
  await writer.keyboard.type("!");
  await expect(field).toHaveValue("Half a sentenc!e");
  expect((await owner.get("article", { id: 9 })).views).toBeLessThanOrEqual(Math.max(views, 1));
});

test("a cue or a deletion makes no reader ask for anything", async ({ site, owner, browse }) => {
  await createParty(
    owner,
    Array.from({ length: 28 }, (_, index) => `Act ${index + 1}`),
    { commenting: "members" },
  );
  await owner.post("post_comment", { ...PARTY, article: 1, content: "Soon gone" });
  await cue(owner, "open");
  const guest = await site.join("party", { nickname: "Ann" });
  const voter = await site.join("party", { nickname: "Bob" });
  for (let article = 1; article <= 26; article++) await voter.post("vote", { ...PARTY, article });
  await guest.post("vote", { ...PARTY, article: 28 });
  const list = await openLive(await browse({ as: guest }), "/b/party");
  const thread = await openLive(await browse({ as: guest }), "/b/party/a/1");
  const requests = [list, thread].map(requestsOf);

  await cue(owner, "hide");
  await expect(voteButton(list, "Act 3")).toHaveAccessibleName("Vote");
  await owner.post("delete_article", { ...PARTY, article: 2 });
  await expect(titles(list).nth(24)).toHaveText("Act 26");
  await cue(owner, "close");
  await expect(voteButton(list, "Act 3")).toBeDisabled();
  await cue(owner, "reveal");
  await expect(voteButton(list, "Act 3")).toHaveAccessibleName("Vote 1");
  await owner.post("delete_article", { ...PARTY, article: 3 });
  await expect(voteButton(list, "Act 28"), "a row that comes up knows its reader's vote").toHaveAttribute(
    "aria-pressed",
    "true",
  );
  await owner.post("delete_comment", { ...PARTY, comment: 1 });
  await expect(thread.getByText("Soon gone")).toHaveCount(0);
  await owner.post("delete_article", { ...PARTY, article: 1 });
  await expect(heading(thread)).toHaveText("Deleted");
  expect(requests).toEqual([[], []]);
});

test("a rain or a draw whose reply was lost happens once, though it is sent again", async ({ site, owner, browse }) => {
  await createParty(owner, []);
  for (const nickname of ["Ann", "Bob"]) await site.join("party", { nickname });
  const host = await openLive(await browse({ as: owner }), "/b/party/console");
  for (const [call, fold, fields, name, sign] of [
    ["send_packet", "quick-rain", { Total: "5" }, "Start the rain", "owner has 9,995.00"],
    ["add_step", "quick-prize", { Prize: "Kettle" }, "Show the prize", "Prize · Kettle"],
  ] as const) {
    await unfold(host, fold);
    await loseReplies(host, call);
    await fill(host, fields, name);
    await expect(host.getByRole("alert")).toContainText("could not be reached");
    await host.unrouteAll();
    await site.join("party", { nickname: `Late for ${call}` });
    await expect(host.getByText(sign)).toBeVisible();
    await press(host, name);
    await expect(host.getByRole("alert")).toHaveCount(0);
  }
  await press(host, "Start the draw");
  await loseReplies(host, "draw_prize");
  await press(host, "Stop");
  await expect(button(host, "End with thanks")).toBeEnabled();
  expect((await owner.get("packets", PARTY)).packets).toHaveLength(1);
  expect((await owner.get("programme", PARTY)).steps).toHaveLength(2);
  expect((await owner.get("prizes", PARTY)).draws).toHaveLength(1);
});

test("the console follows a timer while the cursor is in a field", async ({ owner, browse }) => {
  await createParty(owner, []);
  await cue(owner, "pause");
  const host = await openLive(await browse({ as: owner }), "/b/party/console");
  await unfold(host, "timer");
  await host.getByLabel("After").selectOption("300");
  await unfold(host, "quick-prize");
  await host.getByLabel("Prize", { exact: true }).fill("Ket");
  await cue(owner, "close", { after: 1 });
  await expect(host.getByRole("heading", { name: "Voting is closed" })).toBeVisible();
  await host.keyboard.type("tle");
  await expect(host.getByLabel("Prize", { exact: true })).toHaveValue("Kettle");
  await expect(host.getByLabel("After")).toHaveValue("300");
});

test("an edit reaches rows and the open article, and comments follow votes and deletions", async ({
  site,
  owner,
  browse,
}) => {
  await owner.post("publish", { title: "Old", link: "old.example", content: "Old text" });
  for (const content of ["Stays", "Goes"]) await owner.post("post_comment", { article: 1, content });
  const list = await openLive(await browse(), "/");
  const article = await openLive(await browse(), "/b/main/a/1");
  await owner.post("edit_article", {
    article: 1,
    title: "New",
    link: "new.example",
    content: "New text",
    tags: "fresh",
  });
  await expect(link(list, "New").last()).toBeVisible();
  await expect(titles(list)).toHaveAttribute("href", "https://new.example");
  await expect(row(list, "New")).toContainText(/fresh\s*new.example/);
  await expect(article.locator(".article")).toContainText(/New\s*https:..new.example.*New text/);

  await (await site.signUp("Ann")).post("vote_comment", { comment: 1 });
  await expect(comment(article, 1).locator(".count")).toHaveText("2");
  await setHidden(article, true);
  await owner.post("delete_comment", { comment: 2 });
  await setHidden(article, false);
  await expect(comment(article, 2)).toContainText("Deleted");
  await expect(article.getByText("Goes")).toHaveCount(0);
});

test("a second phone follows votes left and the balance, and the list of packets is live", async ({
  site,
  owner,
  browse,
}) => {
  await createParty(owner, ["Choir"], { votes_per_person: 3 });
  await cue(owner, "open");
  const ann = await site.join("party", { nickname: "Ann" });
  const phone = await openLive(await browse({ as: ann }), "/b/party");
  const packets = await openLive(await browse({ as: ann }), "/b/party/packets");
  await ann.post("vote", { ...PARTY, article: 1 });
  await expect(phone.getByText("2 of 3 votes left")).toBeVisible();
  await expect(voteButton(phone, "Choir")).toHaveAttribute("aria-pressed", "true");
  await owner.post("moderate", { ...PARTY, article: 1, status: "hidden" });
  await expect(phone.getByText("3 of 3 votes left")).toBeVisible();

  await owner.post("send_packet", { ...PARTY, total: "2", shares: 1, greeting: "First" });
  await packets.locator(".envelope").hover();
  await owner.post("send_packet", { ...PARTY, total: "3", shares: 1, greeting: "Second" });
  await ann.post("grab", { ...PARTY, packet: 1 });
  await expect(link(phone, /Wallet 2.00/)).toBeVisible();
  await expect(packets.locator(".envelope .greeting")).toHaveText(["First"]);
  await press(packets, "Show new packets");
  await expect(packets.locator(".envelope .greeting")).toHaveText(["Second", "First"]);
});

test("an open article follows a change in the days of voting", async ({ owner, browse }) => {
  // It is off the front page within a second, and then its one countdown is to the close.
  await owner.post("configure_board", { votes_per_day: 86400 });
  await owner.post("publish", { title: "A" });
  const page = await openLive(await browse(), "/b/main/a/1");
  await expect(page.locator(".article")).toContainText("Voting closes in 6 days");
  await owner.post("configure_board", { voting_days: 20 });
  await expect(page.locator(".article")).toContainText("Voting closes in 19 days");
});
