import { execFileSync } from "node:child_process";
import type { Page } from "@playwright/test";
import { check } from "../support/accessibility";
import { press, unfold } from "../support/actions";
import { importRoster } from "../support/boards";
import { test as base, button, expect, fill, heading, link, notice, openHydrated, PHONE } from "../support/fixtures";
import { CompanyProvider, logIn } from "../support/provider";
import { binary, PASSWORD } from "../support/site";

const test = base.extend<{ acme: CompanyProvider }>({
  acme: async ({ site }, use) => {
    const acme = await CompanyProvider.create(site.origin);
    acme.people.ann = { name: "Ann Lee", email: "ann@acme.test", email_verified: true, groups: ["staff"] };
    await use(acme);
    await acme.stop();
  },
});

const alert = (page: Page) => page.getByRole("alert").filter({ hasText: /./ });
const session = async (page: Page) => (await page.context().cookies()).find(({ name }) => name === "session");

async function continueAs(page: Page, login: string, from = "/sign-in"): Promise<void> {
  await page.goto(from);
  await link(page, "Continue with Acme").click();
  await logIn(page, login);
}

test("a colleague signs in to a private site, and lands on the page asked for", async ({ acme, owner, browse }) => {
  const admin = await openHydrated(await browse({ as: owner }), "/site");
  await unfold(admin, "provider");
  const form = admin.locator("#provider");
  await form.getByLabel("It makes people members").check();
  const { issuer, client_id, client_secret } = acme.settings;
  const fields = { Issuer: `${issuer}/wrong`, "Client ID": client_id, "Client secret": client_secret };
  const limit = {
    "What the button calls it": "Acme",
    "Limit it by the claim": "groups",
    "Which must be one of": "staff",
  };
  for (const [label, value] of Object.entries({ ...fields, ...limit })) await form.getByLabel(label).fill(value);
  await form.getByRole("button", { name: "Save" }).click();
  await expect(alert(admin)).toContainText("no OpenID provider answers there");
  await form.getByLabel("Issuer").fill(issuer);
  await form.getByRole("button", { name: "Save" }).click();
  await expect(admin.getByText("People can sign in with Acme.")).toBeVisible();
  expect(await (await admin.request.get("/site")).text()).not.toContain("a secret");
  await owner.post("configure_board", { visibility: "private" });
  await owner.post("set_sign_up", { policy: "closed" });
  await owner.post("publish", { title: "Lunch" });

  const ann = await browse(PHONE);
  await continueAs(ann, "ann", "/b/main/a/1");
  await expect(ann.getByRole("textbox", { name: "Name" }).first()).toHaveValue("Ann Lee");
  await check(ann);
  await press(ann, "Continue");
  await expect(heading(ann)).toHaveText("Lunch");

  // The account goes by the subject: a new name keeps it, and a namesake with her address does not get it.
  acme.people.namesake = acme.people.ann ?? {};
  acme.people.ann = { name: "Ann Wu", groups: ["staff"] };
  acme.people.guest = { name: "Gus", groups: ["contractors"] };
  const [again, namesake, guest] = [await browse({ javaScriptEnabled: false }), await browse(), await browse()];
  await continueAs(again, "ann", "/b/main/u/2");
  await expect(heading(again)).toHaveText("Ann Lee");
  await continueAs(namesake, "namesake");
  await press(namesake, "Continue");
  await expect(alert(namesake)).toContainText(/taken/);
  await continueAs(guest, "guest");
  await expect(alert(guest)).toContainText("not allowed on this site");
  expect([await session(namesake), await session(guest)]).toEqual([undefined, undefined]);

  // Neither a password of her own nor a new account gets her past the provider, or past a ban.
  const password = await ann.request.post("/api/change_password", { form: { new_password: PASSWORD } });
  expect(password.status()).toBe(403);
  await owner.post("set_role", { person: 2, role: "banned" });
  await openHydrated(ann, "/account");
  await link(ann, "First sign in with Acme again").click();
  await logIn(ann, "ann");
  await press(ann, "Delete the account");
  await expect.poll(() => session(ann)).toBeUndefined();
  await ann.goto("/sign-in/start");
  await expect(ann.getByText(/banned/)).toBeVisible();
});

test("a wrong state, a reused code, a new key and a provider that is down", async ({ acme, owner, browse }) => {
  await owner.post("set_provider", acme.settings);
  const ann = await browse();
  const arriving = ann.waitForRequest("**/sign-in/callback?*");
  await continueAs(ann, "ann");
  const used = new URL((await arriving).url());
  await press(ann, "Continue");
  await expect.poll(() => session(ann)).toBeDefined();

  const other = await browse({ mayLog: /status of 50[23]/ });
  await other.goto(used.href);
  await expect(alert(other)).toContainText("begun in another browser");
  const leaving = other.waitForRequest("**/auth?*");
  await link(other, "Continue with Acme").click();
  used.searchParams.set("state", new URL((await leaving).url()).searchParams.get("state") ?? "");
  await expect(other.getByLabel("Login")).toBeVisible();
  await other.goto(used.href);
  await expect(alert(other)).toContainText("did not work just now");

  await acme.stop();
  await expect(async () => {
    await other.goto("/sign-in/start");
    await expect(alert(other)).toContainText("did not work just now", { timeout: 1000 });
  }).toPass();
  expect(await session(other)).toBeUndefined();
  expect((await ann.request.get("/api/wallet?board=main")).status()).toBe(200);

  // The site has just read this key when the provider takes another.
  await acme.start();
  await owner.post("set_provider", acme.settings);
  await acme.stop();
  await acme.start();
  await continueAs(other, "ann", "/b/main/wallet");
  await expect(other).toHaveURL("/b/main/wallet");
  expect(await session(other)).toBeDefined();
});

test("accounts link, passwords end, and the command line gets the owner in", async ({ site, acme, owner, browse }) => {
  await site.signUp("Annie");
  await owner.post("set_provider", acme.settings);
  const only = { ...acme.settings, only: "on" };
  await expect(owner.post("set_provider", only)).rejects.toThrow("link your own account");
  const olive = await openHydrated(await browse({ as: owner }), "/account");
  await link(olive, "Link to Acme").click();
  await logIn(olive, "olive");
  await fill(olive, { Password: PASSWORD }, "Link them");
  await expect(olive.getByText("Your account is linked to Acme.")).toBeVisible();
  await olive.request.post("/api/set_provider", { form: only, failOnStatusCode: true });
  await expect(site.signUp("Late")).rejects.toThrow("provider_only");

  const ann = await browse();
  await continueAs(ann, "ann");
  await unfold(ann, "linking");
  await fill(ann, { Name: "Annie", Password: PASSWORD }, "Link them");
  await expect(notice(ann)).toContainText("Your account is linked.");
  await openHydrated(ann, "/account");
  await press(ann, "Delete the account");
  await expect(alert(ann)).toBeVisible();
  await link(ann, "First sign in with Acme again").click();
  await logIn(ann, "ann");
  await expect(ann.getByText("You have signed in again")).toBeVisible();
  await press(ann, "Delete the account");
  await expect.poll(() => session(ann)).toBeUndefined();

  await acme.stop();
  const reset = ["user", "reset-password", "--data-dir", site.folder, "--public-url", site.origin];
  const lockedOut = await openHydrated(
    await browse(),
    execFileSync(binary, reset)
      .toString()
      .match(/http\S+/)?.[0] ?? "",
  );
  await fill(lockedOut, { "New password": "another long one" }, "Save");
  await expect.poll(() => session(lockedOut)).toBeDefined();
  await lockedOut.goto("/site");
  await expect(lockedOut.getByText("People can sign in with Acme.")).toBeVisible();
});

test("at an event, the provider finds a guest's row of the roster", async ({ acme, owner, browse }) => {
  await owner.post("set_provider", acme.settings);
  await owner.post("create_board", { preset: "contest", slug: "party", board_name: "Party" });
  await importRoster(
    owner,
    "Staff number,Name,Phone,Email\n001,李安,13800001111,Ann@Acme.test\n002,Bob,13800002222,bob@acme.test\n" +
      "003,Cy,13800003333,desk@acme.test\n004,Di,13800004444,desk@acme.test",
  );
  acme.people.unverified = { email: "bob@acme.test", email_verified: false };
  const [ann, impostor] = [await browse(PHONE), await browse(PHONE)];
  for (const [page, login] of [
    [impostor, "unverified"],
    [ann, "ann"],
  ] as const) {
    await page.goto("/b/party/join");
    await expect(button(page, "Join")).toBeHidden();
    await link(page, "Join with Acme").click();
    await logIn(page, login);
  }
  await expect(alert(impostor)).toContainText("not on the roster");
  await expect(ann).toHaveURL("/b/party");
  expect((await owner.get("find_members", { board: "party" })).members[0].name).toBe("李安");
});
