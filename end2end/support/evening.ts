// Plays a whole evening through the API, and stops at each of the projector's scenes.

import { setTimeout } from "node:timers/promises";
import type { Page } from "@playwright/test";
import type { Script } from "./scripts.ts";
import type { Caller, Fields, Site } from "./site.ts";

const board = "party";

/** A picture of beams of light, in one hue. `easel` is a blank page. */
export async function paint(easel: Page, hue: number, size = { width: 800, height: 600 }): Promise<Buffer> {
  const beam = (from: string, angle: number) =>
    `conic-gradient(from ${angle}deg at ${from} -5%, #0000, hsl(${hue} 95% 72% / 75%) 14deg, #0000 28deg)`;
  const background = [beam("10%", 135), beam("50%", 166), beam("90%", 197), `hsl(${hue} 70% 20%)`].join();
  await easel.setViewportSize(size);
  await easel.setContent(`<body style="margin: 0; height: 100vh; background: ${background}">`);
  return easel.screenshot();
}

export class Evening {
  readonly site: Site;
  readonly owner: Caller;
  readonly script: Script;
  readonly guests: Caller[] = [];

  constructor(site: Site, owner: Caller, script: Script) {
    this.site = site;
    this.owner = owner;
    this.script = script;
  }

  post(call: string, fields: Fields = {}) {
    return this.owner.post(call, { board, ...fields });
  }

  private cue(cue: string, fields: Fields = {}) {
    return this.post("cue", { cue, ...fields });
  }

  async prepare(easel: Page): Promise<void> {
    const { event, about, contest, acts, rain, boss, poll, talk, slide, prizes, names, departments } = this.script;
    await this.owner.post("create_board", { preset: "contest", slug: board, board_name: event });
    await this.post("set_look", { about });
    await this.post("edit_step", { step: 1, title: contest });
    for (const [at, [title, byline]] of acts.entries()) {
      const { id } = await this.post("publish", { title, byline });
      if (at < 7)
        await this.owner.upload(`board=${board}&kind=picture&article=${id}`, await paint(easel, 40 + 53 * at));
    }
    await this.post("add_step", { kind: "rain", title: rain, total: "888", sender: boss });
    await this.post("add_step", { kind: "poll", title: poll[0], options: poll.slice(1).join("\n") });
    await this.post("add_step", { kind: "questions", title: talk });
    await this.post("add_step", { kind: "slide", title: slide[0], text: slide[1] });
    for (const [at, count] of [45, 6, 1].entries()) {
      const { id } = await this.post("add_step", { kind: "prize", title: prizes[at], count });
      await this.owner.upload(`board=${board}&kind=picture&step=${id}`, await paint(easel, 45 - 20 * at));
    }
    const rows = names.map(
      (name, at) => `${101 + at}\t${name}\t${departments[at % departments.length]}\t${5550100 + at}`,
    );
    const headings =
      this.script.locale === "zh-CN" ? "工号\t姓名\t部门\t手机号" : "Staff number\tName\tDepartment\tPhone";
    const { upload } = await this.owner.upload(`board=${board}&kind=roster`, [headings, ...rows].join("\n"));
    await this.post("import_roster", { upload });
  }

  /** So many guests vote for each article from `first` on, each where the last left off. */
  private async vote(first: number, counts: number[]): Promise<void> {
    let next = 0;
    for (const [at, count] of counts.entries()) {
      const voters = Array.from({ length: count }, () => this.guests[next++ % this.guests.length]);
      await Promise.all(voters.map((guest) => guest.post("vote", { board, article: first + at })));
    }
  }

  /** Each name starts with that of its scene. */
  async *scenes(): AsyncGenerator<string> {
    yield "join-empty";
    for (const at of this.script.names.keys())
      this.guests.push(await this.site.join(board, { key: 101 + at, secret: `0${100 + at}` }));
    yield "join";
    yield* this.contest();
    yield* this.rain();
    yield* this.talk();
    yield* this.prizes();
    await this.cue("show_end");
    yield "end";
  }

  private async *contest(): AsyncGenerator<string> {
    await this.cue("spotlight", { article: 3 });
    yield "act";
    await this.cue("open");
    yield "race-unvoted";
    await this.vote(
      1,
      this.script.acts.map((_, at) => [24, 17, 38, 29, 11, 11, 6][at] ?? 1),
    );
    yield "race";
    await this.cue("hide");
    yield "race-hidden";
    await this.cue("close");
    for (const _ of [1, 2, 3]) await this.cue("reveal_next");
    yield "reveal";
    await this.cue("reveal");
    yield "podium";
  }

  private async *rain(): AsyncGenerator<string> {
    await this.cue("go");
    yield "countdown";
    while ((await this.owner.get("packet", { board, id: 1 })).state === "waiting") await setTimeout(200);
    await Promise.all(this.guests.slice(1, 42).map((guest) => guest.post("grab", { board, packet: 1 })));
    yield "rain";
    await this.post("close_packet", { packet: 1 });
    yield "luckiest";
  }

  private async *talk(): AsyncGenerator<string> {
    await this.cue("go");
    await this.vote(this.script.acts.length + 1, [19, 27, 9]);
    yield "poll";
    await this.cue("go");
    yield "questions-empty";
    const ids: number[] = [];
    for (const [at, title] of this.script.questions.entries())
      ids.push((await this.guests[at].post("publish", { board, title, anonymous: at === 1 ? "on" : "off" })).id);
    await this.vote(ids[0], [31, 22, 14, 6, 2]);
    yield "questions";
    await this.cue("spotlight", { article: ids[1] });
    yield "spotlight";
    await this.cue("go");
    yield "slide";
  }

  private async *prizes(): AsyncGenerator<string> {
    for (const [step, many] of [
      [6, "many"],
      [7, "some"],
      [8, "one"],
    ] as const) {
      await this.cue("go");
      if (many === "one") yield "prize";
      await this.post("roll_names", { step });
      if (many === "some") yield "rolling";
      await this.post("draw_prize", { step });
      yield `winners-${many}`;
    }
  }
}
