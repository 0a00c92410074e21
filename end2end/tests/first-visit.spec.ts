import { expect, fill, link, openHydrated, PHONE, test, voteButton } from "../support/fixtures";

type Shift = { sources: { node?: Element; previousRect: DOMRect; currentRect: DOMRect }[] };

test("a phone can read and vote before the WASM arrives, and nothing shifts when it does", async ({
  site,
  owner,
  browse,
}) => {
  for (const title of ["A", "今天发红包", "C"]) await owner.post("publish", { title });
  await owner.post("send_packet", { total: "1", shares: 2 });
  const page = await browse({ as: await site.signUp("Ann"), ...PHONE });
  await page.addInitScript(() => {
    const report = (shifts: PerformanceObserverEntryList) => {
      const moved = shifts.getEntries().flatMap((shift) => (shift as unknown as Shift).sources);
      const named = moved.map((it) => [it.node?.outerHTML?.slice(0, 60), it.previousRect, it.currentRect]);
      console.error(`the layout shifted: ${JSON.stringify(named)}`);
    };
    new PerformanceObserver(report).observe({ type: "layout-shift", buffered: true });
  });
  let deliver = () => {};
  const arrival = new Promise<void>((resolve) => {
    deliver = resolve;
  });
  await page.route("**/*.wasm", (route) => arrival.then(() => route.continue()));

  await page.goto("/");
  await voteButton(page, "A").click();
  await expect(voteButton(page, "A")).toHaveAccessibleName("Vote 2");
  await expect(page.locator("html")).not.toHaveAttribute("data-hydrated");
  deliver();
  await page.waitForResponse("**/live?*");
  await page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted))));
});

test("the WASM is at most 400 kB after brotli", { tag: "@release" }, async ({ browse }) => {
  const page = await browse();
  const [response] = await Promise.all([page.waitForResponse("**/*.wasm"), page.goto("/")]);
  expect(response.headers()["content-encoding"]).toBe("br");
  expect(Number(response.headers()["content-length"])).toBeLessThanOrEqual(400_000);
});

test("the WASM is asked for without waiting for the script, and only once", async ({ browse }) => {
  const page = await browse();
  const requests: string[] = [];
  page.on("request", (request) => request.url().endsWith(".wasm") && requests.push(request.url()));
  const askedFor = page.waitForRequest("**/*.wasm");
  await page.route("**/assets/redboard-*.js", (route) => askedFor.then(() => route.continue()));
  await openHydrated(page, "/");
  expect(requests).toHaveLength(1);
});

test("a draft survives a look at another page", async ({ owner, browse }) => {
  const page = await openHydrated(await browse({ as: owner }), "/b/main/publish");
  await page.getByLabel("Text").fill("Half a <thought>");
  await link(page, "Redboard").click();
  await expect(page).toHaveURL("/");
  await page.goBack();
  await expect(page.getByLabel("Text")).toHaveValue("Half a <thought>");
  await fill(page, { Title: "Done" }, "Publish");
  await expect(page).toHaveURL("/b/main/a/1");
  await page.goBack();
  await expect(page.getByLabel("Text")).toHaveValue("");
});
