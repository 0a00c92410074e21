import { check } from "../support/accessibility";
import { expect, fill, openHydrated, PHONE, test, voteButton } from "../support/fixtures";

for (const look of [
  { name: "a phone, light, in English", ...PHONE, colorScheme: "light", locale: "en" },
  { name: "a desktop, dark, in Chinese", colorScheme: "dark", locale: "zh-CN" },
] as const) {
  test(`every page passes axe and fits on ${look.name}`, async ({ site, browse }) => {
    const options = { ...look, reducedMotion: "reduce" } as const;
    const stranger = await browse(options);
    for (const url of [await site.ownerLink, "/", "/sign-in", "/sign-up", "/b/main/packets", "/nowhere"]) {
      await check(await openHydrated(stranger, url));
    }

    const [owner, ann] = [await site.claim(), await site.signUp("W".repeat(32))];
    const content = "# Heading\n\n`code` and [a link](https://example.com)\n\n    indented";
    await ann.post("publish", { title: "W".repeat(200), link: `example.com/${"w".repeat(200)}`, content });
    await owner.post("publish", { title: "今天发红包" });
    await owner.post("send_packet", { total: "9000", shares: 1, greeting: "长".repeat(200) });
    await owner.post("send_packet", { total: "10", shares: 3 });
    await ann.post("grab", { packet: 1 });
    const page = await browse({ ...options, as: owner });
    for (const path of ["a/1", "p/1", "p/2", "packets", "publish", "send", "wallet", "manage", "top"]) {
      await check(await openHydrated(page, `/b/main/${path}`));
    }
    await page.locator(".envelope button").click();
    await expect(page.locator("dialog .amount")).toBeVisible();
    await check(page);
  });
}

test("voting and mending a form work from the keyboard", async ({ site, owner, browse }) => {
  await owner.post("publish", { title: "A" });
  const page = await openHydrated(await browse({ as: await site.signUp("Ann") }), "/");
  for (const key of ["Tab", "Enter", "Tab", "Tab", "Tab", "Tab", "Tab", "Tab", "Space"]) await page.keyboard.press(key);
  await expect(voteButton(page, "A")).toBeFocused();
  await expect(voteButton(page, "A")).toHaveAttribute("aria-pressed", "true");

  await openHydrated(page, "/b/main/send");
  await fill(page, { Total: "nan", Shares: "1" }, "Send the packet");
  await expect(page.getByLabel("Total")).toBeFocused();
  await check(page);
});
