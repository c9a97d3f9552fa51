import { createServer } from "node:net";
import { once } from "node:events";
import { coreFolder, serveCore } from "../core/support/process.ts";
import { ADMIN_PIN } from "../support/api.ts";
import { CLIENT, FORGERIES, startProvider } from "../support/provider.ts";
import { button, checkScreen, setUpVenue, sheet } from "./console.ts";
import { expect, picture, test as base } from "./fixtures.ts";

const people = () => ({
  ann: { name: "Ann Owner", groups: ["owners", "felt-admins"] },
  flo: { name: "Flo Berg", groups: ["floor"] },
  guest: { name: "Guest", groups: [] },
});

const test = base.extend({
  providerFor: async ({ browserName: _ }, use) => {
    let provider;
    await use(async (uri) => (provider = await startProvider({ redirectUris: [uri], people: people() })));
    provider?.close();
  },
});

async function atProvider(page, account, { hasCode = false } = {}) {
  await page.getByLabel("Account", { exact: true }).fill(account);
  if (hasCode) await page.getByLabel("Second factor").check();
  await button(page, "Continue").click();
}

test("an admin sets up single sign-on, staff come in by it, and PINs work while it is down", async ({
  felt,
  open,
  providerFor,
}) => {
  await setUpVenue(felt.api);
  const provider = await providerFor(`${felt.origin}/signed-on`);
  const laptop = await open("laptop", "/staff", { token: felt.api.token });
  await laptop.getByRole("link", { name: "Single sign-on" }).click();
  await expect(laptop.getByText(`${felt.origin}/signed-on`)).toBeVisible();
  await laptop.getByLabel("Issuer").fill(`${provider.issuer}/typo`);
  await laptop.getByLabel("Client ID").fill(CLIENT.clientId);
  await laptop.getByLabel("Client secret").fill(CLIENT.clientSecret);
  await laptop.getByLabel("Group 1", { exact: true }).fill("owners");
  await button(laptop, "Add a group").click();
  await laptop.getByLabel("Group 2", { exact: true }).fill("floor");
  await button(laptop, "Check and turn on").click();
  await expect(laptop.getByText("no OpenID settings at that address")).toBeVisible();
  await laptop.getByLabel("Issuer").fill(provider.issuer);
  await button(laptop, "Check and turn on").click();
  await expect(laptop.getByText("Leave it empty to keep the saved one")).toBeVisible();
  await checkScreen(laptop, "sign-on-settings-laptop");

  const phone = await open("phone", "/leagues");
  const start = () => button(phone, "Log in with Authentik").click();
  await expect(button(phone, "Log in with Authentik")).toBeVisible();
  await checkScreen(phone, "sign-on-log-in");
  await start();
  await atProvider(phone, "flo");
  await expect(phone.getByRole("heading", { name: "Leagues", exact: true })).toBeVisible();
  await phone.goto("/more");
  await expect(phone.getByText("Logged in as Flo Berg, Floor role")).toBeVisible();
  await button(phone, "Log out").click();

  provider.isDown = true;
  await start();
  await expect(
    phone.getByRole("alert").filter({ hasText: "cannot reach the sign-on provider" }),
  ).toBeVisible();
  await picture(phone, "sign-on-down", { fullPage: true });
  await phone.getByLabel("PIN").fill(ADMIN_PIN);
  await button(phone, "Log in").click();

  provider.isDown = false;
  await button(phone, /Link your Authentik account/).click();
  await phone.getByLabel("Your PIN").fill(ADMIN_PIN);
  await button(phone, "Go on to sign on").click();
  await atProvider(phone, "ann");
  await expect(phone.getByText("Logged in as Admin, Admin role")).toBeVisible();
  await phone.goto("/staff");
  await expect(button(phone, /Admin · single sign-on/)).toBeVisible();
  await checkScreen(phone, "sign-on-staff");
  await phone.getByRole("link", { name: "Single sign-on" }).click();
  await expect(phone.getByLabel("Issuer")).toBeVisible();
  await checkScreen(phone, "sign-on-settings-phone");
  await picture(phone, "sign-on-settings-phone", { fullPage: true });
  await button(phone, "Turn off").click();
  await button(sheet(phone, "Turn single sign-on off?"), "Turn off").click();
  await expect(phone.getByLabel("PIN")).toBeVisible();
  await expect(button(phone, "Log in with Authentik")).toBeHidden();
});

test("a wrong issuer, audience, nonce, expiry, signature or group is refused in plain words", async ({
  felt,
  open,
  providerFor,
}) => {
  await setUpVenue(felt.api);
  const provider = await providerFor(`${felt.origin}/signed-on`);
  const groups = [{ group: "owners", role: "admin" }];
  await felt.api.call("PUT /sign-on", {
    body: { name: "Authentik", issuer: provider.issuer, ...CLIENT, groups },
  });
  const phone = await open("phone");
  for (const [account, forgery, sentence] of [
    ...FORGERIES.map(([, ...rest]) => ["ann", ...rest]),
    ["guest", null, /in no group/],
  ]) {
    provider.forgery = forgery;
    await phone.context().clearCookies();
    await button(phone, "Log in with Authentik").click();
    await atProvider(phone, account);
    await expect(phone.getByRole("alert")).toHaveText(sentence);
    await expect(phone).toHaveURL(`${felt.origin}/signed-on`);
    if (!forgery) await checkScreen(phone, "sign-on-refused");
    await phone.getByRole("link", { name: "Back to the log-in" }).click();
  }
  expect(await felt.api.all("GET /operators")).toHaveLength(1);
});

test("from home, a new phone needs the passphrase once, and then the PIN alone", async ({ felt, open }) => {
  await setUpVenue(felt.api);
  const inRoom = await open("phone", "/more", { token: felt.api.token });
  await button(inRoom, /Set a passphrase/).click();
  await inRoom.getByLabel("Your PIN").fill(ADMIN_PIN);
  await inRoom.getByLabel("New passphrase").fill("green felt at midnight");
  await checkScreen(inRoom, "passphrase-sheet");
  await button(inRoom, "Set passphrase").click();
  await expect(button(inRoom, /Change your passphrase/)).toBeVisible();

  const atHome = await open("phone", "/more", { extraHTTPHeaders: { "x-forwarded-for": "198.51.100.9" } });
  async function logInWith(passphrase) {
    await atHome.getByLabel("Passphrase").fill(passphrase);
    await atHome.getByLabel("PIN", { exact: true }).fill(ADMIN_PIN);
    await button(atHome, "Log in").click();
  }
  async function tapPin() {
    await expect(atHome.getByText("Admin, type your PIN")).toBeVisible();
    await atHome.getByLabel("PIN").fill(ADMIN_PIN);
    await button(atHome, "Log in").click();
  }
  await atHome.getByLabel("Name").fill("admin");
  await logInWith("");
  await expect(atHome.getByText("That name, PIN and passphrase do not match")).toBeVisible();
  await checkScreen(atHome, "log-in-outside");
  await logInWith("green felt at midnight");
  await button(atHome, "Log out").click();
  await tapPin();
  await expect(button(atHome, "Log out")).toBeVisible();

  await inRoom.goto("/staff");
  await button(inRoom, /Admin · passphrase/).click();
  await inRoom.getByText("From outside the venue").click();
  await inRoom.getByLabel("New passphrase").fill("the phone was lost");
  await checkScreen(inRoom, "operator-passphrase");
  await button(inRoom, "Save").click();
  await tapPin();
  await expect(atHome.getByLabel("Name")).toHaveValue("Admin");
  await logInWith("the phone was lost");
  await expect(button(atHome, "Log out")).toBeVisible();
});

test("Core lets an admin in only with a second factor and a sound token", async ({ open, providerFor }) => {
  // Core must know its own address before it listens.
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  const origin = `http://felt.test:${port}`;
  const provider = await providerFor(`${origin}/admin/signed-on`);
  const { dir, remove } = coreFolder();
  await once(probe.close(), "close");
  const core = await serveCore({
    ...{ CORE_DIR: dir, CORE_ADDR: `127.0.0.1:${port}`, CORE_URL: origin, CORE_OIDC_ISSUER: provider.issuer },
    ...{ CORE_OIDC_CLIENT_ID: CLIENT.clientId, CORE_OIDC_CLIENT_SECRET: CLIENT.clientSecret },
  });
  try {
    const page = await open("laptop", `${origin}/admin`);
    async function signOn(account, options) {
      await button(page, "Sign on").click();
      await atProvider(page, account, options);
    }
    await signOn("ann");
    await expect(page.getByRole("alert")).toHaveText(/no second factor/);
    await expect(button(page, "Sign on")).toBeVisible();
    await checkScreen(page, "core-sign-on");
    for (const [, forgery, sentence] of FORGERIES) {
      provider.forgery = forgery;
      await signOn("ann", { hasCode: true });
      await expect(page.getByRole("alert")).toHaveText(sentence);
    }
    provider.forgery = null;
    await page.context().clearCookies();
    await page.goto(`${origin}/admin/activity`);
    await signOn("ann", { hasCode: true });
    await expect(page.getByText("Signed on with a second factor")).toBeVisible();
    await expect(page).toHaveURL(`${origin}/admin/activity`);
  } finally {
    const { stdout, stderr } = await core.kill();
    remove();
    expect([stderr, stdout.includes(CLIENT.clientSecret)]).toEqual(["", false]);
  }
});
