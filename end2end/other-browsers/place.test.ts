import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { eventually } from "./eventually.ts";
import { journey } from "./journey.ts";
import { link } from "./tab.ts";

/** On the second page of New. */
const READ = "#title-15";

journey("a reader deep in a list keeps their place", async ({ owner, tab }) => {
  const top = () => tab.run((it) => document.querySelector(it)?.getBoundingClientRect().top ?? null, READ);
  for (let number = 1; number <= 55; number++) await owner.post("publish", { title: `Article ${number}` });
  await tab.open("/b/main/new");
  await tab.click(link("More"));
  await tab.sees(READ, "Article 15");
  await tab.run((it) => document.querySelector(it)?.scrollIntoView({ block: "center" }), READ);
  const place = await top();
  assert.ok(place !== null && (await tab.run(() => scrollY)) > 1000);

  const assertInPlace = async (when: string) => {
    const now = await top();
    assert.ok(now !== null && Math.abs(now - place) <= 1, `${when}, the row is at ${now}, not ${place}`);
  };
  const staysInPlace = async (when: string) => {
    await eventually(() => assertInPlace(when));
    // A browser may restore its own idea of the place a little later.
    await setTimeout(1000);
    await assertInPlace(`a second ${when}`);
  };

  // One far above the screen, and one on it.
  for (const article of [50, 16]) {
    await owner.post("delete_article", { article });
    await eventually(async () => assert.ok(!(await tab.texts(".row .title")).includes(`Article ${article}`)));
    await staysInPlace(`after article ${article} is deleted`);
  }

  await tab.click(READ);
  await tab.sees("h1", "Article 15");
  await tab.driver.navigate().back();
  await tab.isAt("/b/main/new");
  await tab.sees(`.row ${READ}`, "Article 15");
  await staysInPlace("after Back");

  await tab.reload();
  await staysInPlace("after a reload");
});
