import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { makeCertificate } from "./certificates";
import { freePort, untilListening } from "./ports";

type Nginx = {
  origin: string;
  /** What stands for port 80. */
  plainOrigin: string;
  /** Returns all that it has logged. */
  stop: () => Promise<string>;
};

/** A real nginx with the example configuration, and a certificate of its own, in front of `origin`. */
export async function startNginx(origin: string): Promise<Nginx> {
  const folder = await mkdtemp(join(tmpdir(), "nginx-"));
  const [port, plainPort] = await Promise.all([freePort(), freePort()]);
  const [accessLog, errorLog] = [join(folder, "access.log"), join(folder, "error.log")];
  makeCertificate(folder, "party.test");
  const example = (await readFile(resolve(import.meta.dirname, "../../deploy/nginx.conf"), "utf8"))
    .replace("127.0.0.1:3000", new URL(origin).host)
    .replace("listen 80", `listen 127.0.0.1:${plainPort}`)
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replaceAll("board.example.com", "party.test")
    .replaceAll("/etc/ssl/redboard", folder);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${folder};`);
  // As root, nginx would look for a group that not every system has.
  const user = process.getuid?.() === 0 ? "user root root;" : "";
  // The logs and the default site are as distributions ship them.
  const whole = `${user} daemon off; master_process off; pid ${folder}/pid; error_log ${errorLog} notice; events {}
    http {
      access_log ${accessLog}; ${scratch.join(" ")}
      server { listen 127.0.0.1:${plainPort} default_server; return 404; }
      ${example}
    }`;
  await writeFile(join(folder, "nginx.conf"), whole);

  const nginx = spawn("nginx", ["-e", errorLog, "-c", join(folder, "nginx.conf")], { stdio: "inherit" });
  await untilListening(port);
  const stop = async () => {
    if (nginx.kill()) await once(nginx, "exit");
    const logs = await Promise.all([accessLog, errorLog].map((log) => readFile(log, "utf8")));
    await rm(folder, { recursive: true });
    return logs.join("");
  };
  return { origin: `https://party.test:${port}`, plainOrigin: `http://party.test:${plainPort}`, stop };
}
