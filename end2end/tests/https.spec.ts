// `serve --domain`, with no proxy in front.
import { once } from "node:events";
import { readdir, stat } from "node:fs/promises";
import * as http2 from "node:http2";
import { connect as connectPlainly, type Socket } from "node:net";
import { join } from "node:path";
import { connect } from "node:tls";
import { makeCertificate, startPebble } from "../support/certificates";
import { expect, fill, heading, openHydrated, openLive, test, titles } from "../support/fixtures";
import { freePort } from "../support/ports";
import { PASSWORD, type Site } from "../support/site";

const TLS = { servername: "party.test", rejectUnauthorized: false };

/** The same site from now on, on the same port. Gives the port that stands for 80. */
async function serveHttps(site: Site, options: string[], env: NodeJS.ProcessEnv = {}): Promise<number> {
  const plainPort = await freePort();
  site.publicOrigin = `https://party.test:${site.port}`;
  const addresses = ["--public-url", site.publicOrigin, "--redirect-listen", `127.0.0.1:${plainPort}`];
  await site.stop();
  await site.start(["--domain", "party.test", ...addresses, ...options], env);
  return plainPort;
}

function withOwnCertificate(site: Site): Promise<number> {
  const { certificate, privateKey } = makeCertificate(site.folder, "party.test");
  return serveHttps(site, ["--certificate", certificate, "--private-key", privateKey]);
}

async function certificateOf(site: Site) {
  const socket = connect(site.port, "127.0.0.1", TLS);
  await once(socket, "secureConnect");
  const certificate = socket.getPeerCertificate();
  socket.destroy();
  return certificate;
}

const serialOf = async (site: Site) => (await certificateOf(site)).serialNumber;

test("a certificate is issued by ACME, renewed, and kept over a restart", async ({ site, owner, browse }) => {
  await owner.post("publish", { title: "Lunch" });
  const pebble = await startPebble(site.folder, site.port, 15);
  const start = () => serveHttps(site, ["--acme-directory", pebble.directory], { SSL_CERT_FILE: pebble.trusted });
  try {
    const plainPort = await start();
    await expect(async () => expect((await certificateOf(site)).issuer.CN).toContain("Pebble")).toPass();
    const first = await certificateOf(site);
    expect(first.subjectaltname).toBe("DNS:party.test");

    const page = await browse();
    await openHydrated(page, `http://party.test:${plainPort}/b/main/a/1?from=chat`);
    await expect(page).toHaveURL(`${site.publicOrigin}/b/main/a/1?from=chat`);
    await openHydrated(page, "/sign-in?next=/b/main/a/1");
    await fill(page, { Name: "Olive", Password: PASSWORD }, "Sign in");
    await expect(heading(page)).toHaveText("Lunch");
    expect((await page.context().cookies()).find(({ name }) => name.endsWith("session"))?.secure).toBe(true);

    await expect.poll(() => serialOf(site), { timeout: 40_000 }).not.toBe(first.serialNumber);
  } finally {
    await pebble.stop();
  }
  const renewed = await serialOf(site);
  await start();
  await expect(async () => expect(await serialOf(site)).toBe(renewed)).toPass();
  const kept = join(site.folder, "certificates");
  for (const file of await readdir(kept)) expect((await stat(join(kept, file))).mode & 0o077).toBe(0);
});

test("with the operator's certificate, eight tabs are live at once, and a new one is taken up", async ({
  site,
  owner,
  browse,
}) => {
  await withOwnCertificate(site);
  const first = await openLive(await browse({ as: owner }), "/b/main/new");
  const tabs = [first];
  while (tabs.length < 8) tabs.push(await openLive(await first.context().newPage(), "/b/main/new"));
  const protocol = () => (performance.getEntriesByType("navigation")[0] as PerformanceNavigationTiming).nextHopProtocol;
  expect(await first.evaluate(protocol)).toBe("h2");
  await openHydrated(first, "/b/main/publish");
  await fill(first, { Title: "Lunch" }, "Publish");
  for (const tab of tabs.slice(1)) await expect(titles(tab).or(tab.getByText(/1 new/)).first()).toBeVisible();

  const old = await serialOf(site);
  makeCertificate(site.folder, "party.test");
  await expect.poll(() => serialOf(site), { timeout: 20_000 }).not.toBe(old);
});

test("the limits on slow and large requests hold over TLS and HTTP/2", async ({ site }) => {
  await withOwnCertificate(site);
  const closing = (socket: Socket) => new Promise((done) => socket.resume().on("error", done).on("close", done));
  const halfAHead = connect(site.port, "127.0.0.1", TLS);
  halfAHead.write("GET / HTTP/1.1\r\n");
  const noHandshake = connectPlainly(site.port, "127.0.0.1");
  const noPreface = connect(site.port, "127.0.0.1", { ...TLS, ALPNProtocols: ["h2"] });
  const closings = [halfAHead, noHandshake, noPreface].map(closing);

  const client = http2.connect(`https://127.0.0.1:${site.port}`, { ...TLS, maxSendHeaderBlockLength: 1 << 20 });
  const statusOf = async (headers: http2.OutgoingHttpHeaders, body: string, ends = true) => {
    const form = { ":method": "POST", ":path": "/api/preview", "content-type": "application/x-www-form-urlencoded" };
    const request = client.request({ ...form, ...headers });
    request[ends ? "end" : "write"](body);
    const [reply] = await once(request, "response");
    request.close();
    return reply[":status"];
  };
  const slowBody = statusOf({}, "content=", false);
  expect(await statusOf({}, `content=${"a".repeat(2 << 20)}`)).toBe(413);
  expect(await statusOf({ "x-padding": "a".repeat(70_000) }, "")).toBe(431);
  expect(client.remoteSettings.maxConcurrentStreams).toBe(100);
  expect(await slowBody).toBe(408);
  await Promise.all(closings);
  expect(await statusOf({}, "content=a")).toBe(401);
  client.destroy();
});
