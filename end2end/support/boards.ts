import { expect, type Page } from "@playwright/test";
import type { Caller, Fields } from "./site";

export const PARTY = { board: "party" };

/** An event that guests join by a nickname, with these entries. */
export async function createParty(owner: Caller, entries: string[], settings: Fields = {}): Promise<void> {
  await owner.post("create_board", { preset: "qa", slug: "party", board_name: "Party", ...settings });
  for (const title of entries) await owner.post("publish", { ...PARTY, title });
}

export const cue = (owner: Caller, cue: string, fields: Fields = {}) => owner.post("cue", { ...PARTY, cue, ...fields });

/** It falls within two seconds. */
export const startRain = (sender: Caller, board: string, fields: Fields = {}) =>
  sender.post("send_packet", { board, total: "1", shares: 1, rain: "on", opens_in: 1, members_only: "off", ...fields });

export async function importRoster(owner: Caller, table: string): Promise<void> {
  const { upload } = await owner.upload("board=party&kind=roster", table);
  await owner.post("import_roster", { ...PARTY, upload });
}

/** Hot then has five pinned articles, and the rest under Earlier, newest first. */
export async function fillEarlier(owner: Caller, count: number, fields: Fields = {}): Promise<void> {
  await owner.post("configure_board", { votes_per_day: 86_400 });
  for (let number = 1; number <= count; number++)
    await owner.post("publish", { title: `Article ${number}`, ...fields });
  for (let article = 1; article <= 5; article++) await owner.post("mark_article", { article, mark: "pin" });
  while ((await owner.get("article", { id: count })).on_front_page)
    await new Promise((later) => setTimeout(later, 200));
}

/** On the programme's page. The first of `fields` is the step's title. */
export async function addStep(host: Page, kind: string, fields: Record<string, string>): Promise<void> {
  const folded = host.locator("#adding details", { has: host.locator("summary").getByText(kind, { exact: true }) });
  if ((await folded.getAttribute("open")) === null) await folded.locator("summary").click();
  for (const [label, value] of Object.entries(fields)) await folded.getByLabel(label, { exact: true }).fill(value);
  await folded.getByRole("button").click();
  await expect(host.locator("h1, [id^=step-] a").getByText(Object.values(fields)[0] ?? "")).toBeVisible();
}
