import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { freePort, untilListening } from "./ports";

/** Writes a new self-signed `fullchain.pem` and its `privkey.pem`. */
export function makeCertificate(folder: string, name: string): { certificate: string; privateKey: string } {
  const key = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout privkey.pem";
  const subject = `-subj /CN=${name} -addext subjectAltName=DNS:${name} -addext basicConstraints=CA:false`;
  execFileSync("openssl", `req -x509 ${key} ${subject} -out fullchain.pem`.split(" "), {
    cwd: folder,
    stdio: "ignore",
  });
  return { certificate: join(folder, "fullchain.pem"), privateKey: join(folder, "privkey.pem") };
}

type Pebble = {
  directory: string;
  /** The certificate of its own server. */
  trusted: string;
  stop: () => Promise<void>;
};

/** Let's Encrypt's test authority. It really checks each domain, at `tlsPort` of loopback. */
export async function startPebble(folder: string, tlsPort: number, lifeSeconds: number): Promise<Pebble> {
  const [port, dnsPort, controlPort] = await Promise.all([freePort(), freePort(), freePort()]);
  const own = makeCertificate(folder, "localhost");
  const pebble = { ...own, listenAddress: `127.0.0.1:${port}`, tlsPort, certificateValidityPeriod: lifeSeconds };
  await writeFile(join(folder, "pebble.json"), JSON.stringify({ pebble }));
  const dns = `127.0.0.1:${dnsPort}`;
  const onlyDns = `-dns01=${dns} -management=127.0.0.1:${controlPort} -defaultIPv6= -http01= -https01= -tlsalpn01=`;
  const env = { ...process.env, PEBBLE_VA_NOSLEEP: "1", PEBBLE_WFE_NONCEREJECT: "0", PEBBLE_AUTHZREUSE: "0" };
  const programs = [
    spawn("pebble-challtestsrv", onlyDns.split(" "), { stdio: "ignore" }),
    spawn("pebble", ["-config", "pebble.json", "-dnsserver", dns], { cwd: folder, env, stdio: "ignore" }),
  ];
  await Promise.all([port, controlPort].map(untilListening));
  const stop = async () => {
    for (const program of programs.splice(0)) if (program.kill()) await once(program, "exit");
  };
  return { directory: `https://localhost:${port}/dir`, trusted: own.certificate, stop };
}
