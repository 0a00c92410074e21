import assert from "node:assert/strict";
import { PASSWORD } from "../support/site.ts";
import { eventually } from "./eventually.ts";
import { journey } from "./journey.ts";
import { button, field, link } from "./tab.ts";

const TITLE = 'Q&A "x" </title><b>';
const INBOX_BADGE = "a[href$='/inbox'] b";

journey("a visitor signs up, publishes, comments and searches", async ({ site, owner, tab }) => {
  const votesFor = async (id: number) => (await owner.get("article", { id })).votes;
  await owner.post("publish", { title: "Welcome" });
  await owner.post("publish", { title: "Growing tomatoes" });

  // A vote leads to signing up, and is then cast.
  await tab.open("/b/main/new");
  await tab.click("#vote-1");
  await tab.click(link("Create an account"));
  await tab.submit({ Name: "李明", Password: PASSWORD }, "Sign up");
  await tab.isAt("/b/main/new");
  await tab.sees("#vote-1[aria-pressed=true] .count", "2");
  await eventually(async () => assert.equal(await votesFor(1), 2));

  // A refused link is explained beside its field, and the rest stays.
  await tab.click(link("Post"));
  await tab.submit({ Title: TITLE, Link: "javascript:alert(1)", Text: "**重要。**请看" }, "Publish");
  await tab.sees(".field:has([name=link]) .error", /give an http or https address/);
  await tab.sees("[name=title]", TITLE);
  await tab.submit({ Link: "example.com/a" }, "Publish");
  await tab.isAt("/b/main/a/3");
  await tab.sees("h1", TITLE);
  await tab.sees(".prose strong", "重要。");

  await tab.submit({ "Your comment": "First thoughts" }, "Comment");
  await tab.sees(".comment .prose", "First thoughts");
  await tab.sees("#comment-content", "");

  // What somebody else does arrives by itself.
  await tab.sees(INBOX_BADGE);
  const ann = await site.signUp("Ann");
  await ann.post("vote", { article: 3 });
  await tab.sees("#vote-3 .count", "2");
  await ann.post("post_comment", { article: 3, content: "Well said" });
  await tab.sees("#comment-2 .prose", "Well said");
  await tab.sees(INBOX_BADGE, "1");

  // Search comes as HTML from the server, and its rows still vote.
  await tab.click(link("Search"));
  await tab.type("[name=q]", "tomatoes\n");
  await tab.isAt("/b/main/search?q=tomatoes");
  await tab.sees(".row .title", "Growing tomatoes");
  await tab.click("#vote-2");
  await tab.sees("#vote-2[aria-pressed=true] .count", "2");
  await eventually(async () => assert.equal(await votesFor(2), 2));

  // A half-written comment survives a reload.
  await tab.click("#title-2");
  await tab.type(field("Your comment"), "Mine never");
  await tab.reload();
  await tab.sees("#comment-content", "Mine never");
  await tab.click(button("Comment"));
  await tab.sees(".comment .prose", "Mine never");
  await tab.reload();
  await tab.sees("#comment-content", "");
});
