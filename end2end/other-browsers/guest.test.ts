import assert from "node:assert/strict";
import { eventually } from "./eventually.ts";
import { journey } from "./journey.ts";
import type { Tab } from "./tab.ts";

const board = "ask";

/** WebDriver is too slow to hit a moving target, so the rain is stopped once a drop has fallen into sight. */
async function catchADrop(tab: Tab): Promise<void> {
  const point = await eventually(async () => {
    const found = await tab.run(() => {
      const drop = [...document.querySelectorAll(".drops button")]
        .map((it) => it.getBoundingClientRect())
        .find(({ top, bottom }) => top > innerHeight / 3 && bottom < innerHeight);
      if (!drop) return null;
      for (const animation of document.getAnimations()) animation.pause();
      return { x: Math.round(drop.x + drop.width / 2), y: Math.round(drop.y + drop.height / 2) };
    });
    return found ?? assert.fail("no drop has fallen into sight");
  });
  await tab.driver.actions().move(point).click().perform();
}

journey("a guest joins a Q&A, catches rain and wins a prize", async ({ owner, tab }) => {
  await owner.post("create_board", { preset: "qa", slug: board, board_name: "Town hall" });
  await tab.open("/b/ask/join");
  await tab.submit({ Nickname: "小李" }, "Join");
  await tab.sees(".purse-name", "小李");
  await tab.sees(".status-bar b", "Questions are open");
  await owner.post("cue", { board, cue: "pause" });
  await tab.sees(".status-bar b", "Voting is paused");

  await owner.post("send_packet", { board, total: "8.88", shares: 1, rain: "on", opens_in: 5 });
  await tab.sees(".forecast [role=status]", "Rain is coming from Olive");
  await catchADrop(tab);
  await tab.sees("dialog[open] .amount", "8.88");
  await tab.click("dialog[open] .dismiss");
  await tab.sees("dialog[open], .drops");
  await tab.sees(".purse .points", "8.88");

  await owner.post("draw_prize", { board, prize: "Kettle", count: 1 });
  await tab.sees(".won summary", "You have won: Kettle");
});
