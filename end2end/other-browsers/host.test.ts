import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { journey } from "./journey.ts";
import { button, field, link } from "./tab.ts";

const ROSTER = `Staff number;Name;Department;Phone
00101;Ann Lee;Sales;138 0000 1111
00102;陈波;Support;138 0000 2222`;

journey("a host uploads entries and a roster, and opens and closes voting", async ({ site, owner, tab }) => {
  await owner.post("create_board", { preset: "contest", slug: "party", board_name: "Annual party" });
  await tab.open("/b/party/console", owner);

  await tab.click(link("Add the entries"));
  await tab.submit({ "Or paste": "Choir\nMagic\nDance" }, "Preview");
  await tab.click(button("Import"));
  await tab.sees(".queue .who a", "Choir", "Magic", "Dance");
  await tab.click(link("Console"));

  const file = join(site.folder, "staff.csv");
  await writeFile(file, ROSTER);
  await tab.click(link("Add the roster"));
  await tab.type(field("File"), file);
  await tab.click(button("Preview"));
  await tab.sees("tbody tr", /00101 Ann Lee/, /00102 陈波/);
  await tab.click(button("Import"));
  await tab.sees("main", /2 people are on the roster/);
  await tab.click(link("Console"));

  await tab.sees("#voting-status", /Voting has not opened/);
  await tab.click(button("Open voting"));
  await tab.sees("#voting-status", "Voting is open");
  await tab.click(button("Close voting"));
  await tab.sees("#voting-status", "Voting is closed");
});

journey("a host approves a question that has just arrived", async ({ site, owner, tab }) => {
  const board = "ask";
  await owner.post("create_board", { preset: "qa", slug: board, board_name: "Town hall", approval: "required" });
  const [ann, bob] = [await site.signUp("Ann"), await site.signUp("Bob")];
  for (const guest of [ann, bob]) await guest.post("join", { board });
  const questionsShownToBob = async () => (await bob.get("articles", { board, sort: "new" })).articles.length;
  await tab.open("/b/ask/console", owner);

  await ann.post("publish", { board, title: "When is lunch?" });
  await tab.sees("#queue li.waiting", /When is lunch\?/);
  assert.equal(await questionsShownToBob(), 0);
  await tab.click(button("Approve"));
  await tab.sees("#queue li:not(.waiting)", /When is lunch\?/);
  assert.equal(await questionsShownToBob(), 1);
});
