import type { Page } from "@playwright/test";
import { check } from "../support/accessibility";
import { fromMenu, press, section, unfold } from "../support/actions";
import { addStep } from "../support/boards";
import { button, expect, fill, link, openHydrated, PHONE, row, test, titles, voteButton } from "../support/fixtures";
import { scan } from "../support/outside";
import { PASSWORD } from "../support/site";

const TALKS = ["Async in practice", "Lua at scale", "Small WASM"];

async function ask(phone: Page, question: string, signature?: string) {
  await link(phone, /^Ask/).click();
  if (signature) await phone.getByLabel("Ask as").selectOption(signature);
  await fill(phone, { "Your question": question }, "Ask");
  await expect(phone.locator(".status-bar")).toBeVisible();
}

test("a conference has Q&A for three talks, a poll and a best-talk vote behind one code", async ({ site, browse }) => {
  test.setTimeout(300_000);
  const host = await openHydrated(await browse(), await site.ownerLink);

  await test.step("the organiser plans it on an empty site", async () => {
    await fill(host, { "What it is called": "Rust days", Name: "Olive", Password: PASSWORD }, "Become the owner");
    await expect(host).toHaveTitle("Rust days");
    await fromMenu(host, "All boards");
    await host.getByLabel("Conference or Q&A").check();
    await host.getByLabel("Who may see it").selectOption("private");
    await fill(host, { "Board's name": "Rust day 2027", Address: "day" }, "Create the board");
    await link(host, /^Plan the programme/).click();
    await host.locator("#step-1").getByRole("link").click();
    await host.getByLabel("New posts").selectOption("required");
    await fill(host, { Title: "Async in practice" }, "Save");
    await section(host, "Programme");
    await addStep(host, "Q&A", { Title: "Small WASM" });
    await addStep(host, "Q&A", { Title: "Lua at scale" });
    await press(host, "Move Lua at scale up");
    await addStep(host, "Slide", { Title: "Coffee", Text: "Back at **four**." });
    await addStep(host, "Poll", { Question: "Best talk", Options: TALKS.join("\n") });
    await expect(host.locator("[id^=step-] a")).toHaveText([...TALKS, "Coffee", "Best talk"]);
    await fill(host, { "Co-host's name": "Cole" }, "Make their link");
    await expect(host.getByText("Has not opened it yet")).toBeVisible();
    await check(host);
  });

  const cohost = await openHydrated(await browse(PHONE), await host.getByLabel("Link", { exact: true }).inputValue());
  await press(cohost, "Accept");
  await cohost.getByText("The projector's link").click();
  const projectorLink = await cohost.locator("#projector-link input").inputValue();
  const projector = await openHydrated(await browse({ viewport: { width: 1920, height: 1080 } }), projectorLink);
  const [badge = ""] = await scan(await projector.screenshot());

  const join = async (nickname: string, javaScriptEnabled = true) => {
    const phone = await browse({ ...PHONE, javaScriptEnabled });
    await (javaScriptEnabled ? openHydrated(phone, badge) : phone.goto(badge));
    await fill(phone, { Nickname: nickname }, "Join");
    await expect(phone.locator(".round-title")).toHaveText("Async in practice");
    return phone;
  };
  const [ann, shy, oldPhone] = [await join("Ann"), await join(""), await join("Otto", false)];
  await expect(projector.getByText("3 joined")).toBeVisible();
  await expect(ann.getByText("Best talk")).toHaveCount(0);

  await test.step("the first talk's questions wait for approval, and one is anonymous", async () => {
    await ask(ann, "Is it all a mistake?", "Anonymous");
    await ask(shy, "What about cancellation?");
    await expect(ann.locator(".pending li")).toHaveText([/Is it all a mistake\?\s*Awaiting approval/]);
    await check(ann);
    const queued = cohost.locator("#queue li", { hasText: "Is it all a mistake?" });
    await expect(queued).toContainText("Anonymous");
    for (const left of [1, 0]) {
      await button(cohost, "Approve").first().click();
      await expect(button(cohost, "Approve")).toHaveCount(left);
    }
    await expect(ann.locator(".pending li")).toHaveCount(0);
    await oldPhone.reload();
    await voteButton(oldPhone, "What about cancellation?").click();
    await expect(cohost.locator("#queue li a")).toHaveText(["What about cancellation?", "Is it all a mistake?"]);
    await check(cohost);

    await queued.getByRole("button", { name: "Spotlight" }).click();
    await expect(projector.locator(".feature")).toHaveText(/Is it all a mistake\?\s*Anonymous/);
    await check(projector);
    await queued.getByRole("button", { name: "Mark answered" }).click();
    await expect(projector.locator(".questions .title")).toHaveText([/What about cancellation\?/]);
  });

  await test.step("phones follow to the next talk, but not from under a writer", async () => {
    await link(shy, /^Ask/).click();
    await shy.getByLabel("Your question").fill("One more on async");
    await press(cohost, "Next: Lua at scale");
    await expect(ann.locator(".round-title")).toHaveText("Lua at scale");
    await expect(titles(ann)).toHaveCount(0);
    await expect(projector.getByRole("heading", { level: 1 })).toHaveText("Lua at scale");
    await press(shy, "Ask");
    await expect(shy.locator(".round-title")).toHaveText("Async in practice");
    await expect(shy.locator(".pending")).toContainText("One more on async");
    await link(shy, "Now").click();

    await ask(ann, "Why not functions?");
    await expect(row(ann, "Why not functions?")).toContainText("Ann");
    await link(ann, "Async in practice").click();
    await expect(titles(ann)).toHaveText(["What about cancellation?", "Is it all a mistake?"]);
    await check(ann);
    await link(ann, "Now").click();
  });

  await test.step("a poll on the spot, where a second choice moves the vote", async () => {
    await unfold(cohost, "quick-poll");
    await fill(cohost, { Question: "Too warm in here?", Options: "Yes\nNo" }, "Start the poll");
    await expect(titles(ann)).toHaveText(["Yes", "No"]);
    await voteButton(ann, "Yes").click();
    await expect(projector.locator(".race > li")).toHaveText([/Yes\s*1 vote 100%/, /No\s*0 votes 0%/]);
    await voteButton(ann, "No").click();
    await expect(voteButton(ann, "Yes")).toHaveAttribute("aria-pressed", "false");
    await oldPhone.goto("/b/day");
    await voteButton(oldPhone, "Yes").click();
    await voteButton(oldPhone, "No").click();
    await expect(projector.locator(".race > li")).toHaveText([/Yes\s*0 votes 0%/, /No\s*2 votes 100%/]);
    await expect(row(ann, "No")).toHaveAttribute("data-share", "100%");
    await check(ann);
    await check(projector);
  });

  await test.step("a break, and the best talk, with a vote of its own", async () => {
    await press(cohost, "Close voting");
    await press(cohost, "Next: Small WASM");
    await press(cohost, "Next: Coffee");
    await expect(projector.locator(".feature strong")).toHaveText("four");
    await expect(ann.locator(".now h2")).toHaveText("Coffee");
    await check(projector);
    await press(cohost, "Next: Best talk");
    await press(cohost, "Hide the counts");
    await oldPhone.reload();
    await expect(titles(shy)).toHaveText(TALKS);
    for (const [phone, talk] of [
      [ann, "Small WASM"],
      [shy, "Small WASM"],
      [oldPhone, "Lua at scale"],
    ] as const) {
      await voteButton(phone, talk).click();
      await expect(phone.getByText("Tap another to change")).toBeVisible();
    }
    await expect(projector.getByText("3 voted")).toBeVisible();
    await expect(projector.locator(".race > li")).toHaveText(TALKS);
    await press(cohost, "Close voting");
    await press(cohost, "Show the answers");
    await expect(projector.locator(".race .winner")).toHaveText(/Small WASM\s*2/);
    await check(cohost);
  });

  await test.step("the projector's link shows the event, and nothing more of it", async () => {
    await projector.goto("/b/day/console");
    await expect(button(projector, "Reopen voting")).toHaveCount(0);
    await expect(projector.getByText("Best talk")).toHaveCount(0);
  });
});
