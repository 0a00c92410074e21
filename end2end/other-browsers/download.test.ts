import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { pipeline } from "node:stream";
import { journey } from "./journey.ts";

// A browser that does not match the script's fetch to the preload downloads it twice. What a browser reports of
// its own downloads may leave one out, so they are counted on the way to the server.
journey("the preloaded WASM is downloaded once", async ({ site, tab, note }) => {
  let downloads = 0;
  const counter = createServer((asked, reply) => {
    if (asked.url?.endsWith(".wasm")) downloads++;
    const onwards = request(site.origin + asked.url, { method: asked.method, headers: asked.headers }, (answer) =>
      pipeline(answer, reply.writeHead(answer.statusCode ?? 502, answer.headers), () => {}),
    );
    asked.pipe(onwards).on("error", () => reply.destroy());
  });
  await once(counter.listen(0, "127.0.0.1").unref(), "listening");

  await tab.open(`http://127.0.0.1:${(counter.address() as AddressInfo).port}/`);
  const reported = await tab.run(() =>
    (performance.getEntriesByType("resource") as PerformanceResourceTiming[])
      .filter(({ name }) => name.endsWith(".wasm"))
      .map(({ initiatorType, transferSize }) => `${transferSize} bytes by ${initiatorType}`),
  );
  note(`Requests for the WASM: ${downloads}. The browser reports: ${reported.join(", ")}.`);
  assert.equal(downloads, 1);
});
