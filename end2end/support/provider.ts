import { generateKeyPairSync, randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import type { Page } from "@playwright/test";
import Provider from "oidc-provider";
import { freePort } from "./ports";

const CLIENT = { client_id: "redboard", client_secret: "a secret & more" };
const LOGIN_PAGE = `<!doctype html><link rel="icon" href="data:,"><h1>Acme</h1>
  <form method="post"><input name="login" aria-label="Login"><button>Log in</button></form>`;
const AN_HOUR = 3600;

/** A real OpenID provider. It is on another host name than the site, so that cookies behave as they would. */
export class CompanyProvider {
  /** The claims of each login, which is also the subject. */
  readonly people: Record<string, Record<string, unknown>> = {};
  private readonly port: number;
  private readonly siteOrigin: string;
  private server?: Server;

  private constructor(port: number, siteOrigin: string) {
    this.port = port;
    this.siteOrigin = siteOrigin;
  }

  static async create(siteOrigin: string): Promise<CompanyProvider> {
    const provider = new CompanyProvider(await freePort(), siteOrigin);
    await provider.start();
    return provider;
  }

  /** For `set_provider`. */
  get settings() {
    return { ...CLIENT, issuer: `http://localhost:${this.port}`, provider_name: "Acme" };
  }

  /** Each time with a new signing key. */
  async start(): Promise<void> {
    const key = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ format: "jwk" });
    const provider: Provider = new Provider(this.settings.issuer, {
      clients: [{ ...CLIENT, redirect_uris: [`${this.siteOrigin}/sign-in/callback`] }],
      jwks: { keys: [{ ...key, kid: randomUUID() }] },
      cookies: { keys: ["for tests"] },
      pkce: { required: () => true },
      claims: { profile: ["name"], email: ["email", "email_verified"], groups: ["groups"] },
      features: { devInteractions: { enabled: false } },
      ttl: { AccessToken: AN_HOUR, Grant: AN_HOUR, IdToken: AN_HOUR, Interaction: AN_HOUR, Session: AN_HOUR },
      findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, ...this.people[sub] }) }),
      // The company has consented for everybody.
      loadExistingGrant: async ({ oidc }) => {
        const grant = new provider.Grant({ clientId: CLIENT.client_id, accountId: oidc.session?.accountId });
        grant.addOIDCScope("openid profile email groups");
        await grant.save();
        return grant;
      },
    });
    const answer = provider.callback();
    const serve = async (request: IncomingMessage, response: ServerResponse) => {
      if (!request.url?.startsWith("/interaction/")) return answer(request, response);
      if (request.method === "GET") return void response.setHeader("content-type", "text/html").end(LOGIN_PAGE);
      const accountId = new URLSearchParams(await text(request)).get("login") ?? "";
      await provider.interactionFinished(request, response, { login: { accountId } });
    };
    this.server = createServer(serve).listen(this.port, "127.0.0.1");
    await once(this.server, "listening");
  }

  async stop(): Promise<void> {
    if (!this.server?.listening) return;
    this.server.close().closeAllConnections();
    await once(this.server, "close");
  }
}

/** On the provider's own page. */
export async function logIn(page: Page, login: string): Promise<void> {
  await page.getByLabel("Login").fill(login);
  await page.getByRole("button", { name: "Log in" }).click();
}
