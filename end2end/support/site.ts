import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

const root = resolve(import.meta.dirname, "../..");
export const binary =
  process.env.REDBOARD_BINARY ?? resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "release/redboard");
export const PASSWORD = "correct horse";

export type Fields = Record<string, string | number>;
// biome-ignore lint/suspicious/noExplicitAny: each test knows the shape of the reply that it reads.
type Json = any;

/** Someone who uses the API. Calls go to the main board unless they name another. */
export class Caller {
  readonly site: Site;
  readonly token: string;

  constructor(site: Site, token = "") {
    this.site = site;
    this.token = token;
  }

  async post(call: string, fields: Fields = {}): Promise<Json> {
    return (await this.send(`/api/${call}`, { method: "POST", body: encoded(fields) })).json();
  }

  async get(call: string, fields: Fields = {}): Promise<Json> {
    return (await this.send(`/api/${call}?${encoded(fields)}`, {})).json();
  }

  /** A picture, or the text of a table. */
  async upload(query: string, contents: Buffer | string): Promise<Json> {
    const body = new FormData();
    body.set("file", new Blob([typeof contents === "string" ? contents : new Uint8Array(contents)]), "upload");
    return (await this.send(`/upload?${query}`, { method: "POST", body })).json();
  }

  async send(path: string, request: RequestInit): Promise<Response> {
    const response = await fetch(this.site.origin + path, { ...request, headers: { cookie: `session=${this.token}` } });
    if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`);
    return response;
  }
}

function encoded(fields: Fields): URLSearchParams {
  return new URLSearchParams(Object.entries({ board: "main", ...fields }).map(([name, value]) => [name, `${value}`]));
}

/** The real binary, on a private Redis in a folder of its own. */
export class Site {
  readonly folder: string;
  port = 0;
  publicOrigin?: string;
  /** Its path and query. */
  ownerLink: Promise<string> = Promise.resolve("");
  private server?: ChildProcess;

  private readonly isDemo: boolean;

  private constructor(folder: string, isDemo: boolean) {
    this.folder = folder;
    this.isDemo = isDemo;
  }

  static async create(isDemo = false): Promise<Site> {
    const site = new Site(await mkdtemp(join(tmpdir(), "redboard-")), isDemo);
    await site.start();
    return site;
  }

  get origin(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  /** After a stop, it comes back on the same port. */
  async start(more: string[] = [], env: NodeJS.ProcessEnv = {}): Promise<void> {
    const command = this.isDemo ? ["simulate", "--serve"] : ["serve", "--data-dir", this.folder];
    const options = [...command, "--listen", `127.0.0.1:${this.port}`, "--trusted-proxy", "127.0.0.1", ...more];
    const server = spawn(binary, options, {
      cwd: this.folder,
      env: { ...process.env, ...env },
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.server = server;
    const lines = createInterface(server.stdout)[Symbol.asyncIterator]();
    const nextAddress = async (): Promise<string> => {
      const line = await lines.next();
      return line.done ? "" : (line.value.match(/http\S+/)?.[0] ?? nextAddress());
    };
    const origin = await nextAddress();
    if (!origin) throw new Error(`${binary} did not start`);
    this.port = Number(new URL(origin).port);
    this.ownerLink = nextAddress().then((link) => link.replace(origin, ""));
  }

  async stop(): Promise<void> {
    if (this.server?.kill()) await once(this.server, "exit");
    this.server = undefined;
  }

  async remove(): Promise<void> {
    await this.stop();
    await rm(this.folder, { recursive: true });
  }

  async signUp(name: string): Promise<Caller> {
    return this.startSession("sign_up", { name, password: PASSWORD });
  }

  /** `fields` are a nickname, or a row's key and secret, and any code. */
  async join(board: string, fields: Fields): Promise<Caller> {
    return this.startSession("join", { board, ...fields });
  }

  private async startSession(call: string, fields: Fields): Promise<Caller> {
    const response = await new Caller(this).send(`/api/${call}`, { method: "POST", body: encoded(fields) });
    return new Caller(this, response.headers.get("set-cookie")?.match(/session=(\w+)/)?.[1]);
  }

  async claim(): Promise<Caller> {
    const owner = await this.signUp("Olive");
    await owner.post("claim_site", {
      token: new URL(await this.ownerLink, this.origin).searchParams.get("token") ?? "",
    });
    return owner;
  }
}
