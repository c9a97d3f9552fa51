import { execFileSync } from "node:child_process";
import { X509Certificate } from "node:crypto";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { logIn } from "../support/api.ts";
import { openIssuer } from "../support/certificates.ts";
import { button, checkScreen, setUpVenue, sheet } from "./console.ts";
import { expect, picture, test } from "./fixtures.ts";
import { fullChromium } from "./full-chromium.ts";
import { scan } from "./scan.ts";

test.use(fullChromium());

const codeIn = (page, title) => scan(page, `section[aria-label="${title}"] svg[role=img]`);

function folderOf(testInfo, name) {
  const folder = testInfo.outputPath(name);
  mkdirSync(folder, { recursive: true });
  return folder;
}

async function inLight(page) {
  await page.evaluate(() => localStorage.setItem("felt.theme", '"latte"'));
  await page.reload();
}

test("anyone on the staff finds each device's address, by number or name, and prints them", async ({
  felt,
  open,
}) => {
  await setUpVenue(felt.api);
  await felt.api.call("POST /operators", { body: { name: "Vic", role: "viewer", pin: "1357" } });
  const page = await open("laptop", "/connect", { token: (await logIn(felt.url, "Vic", "1357")).token });
  for (const [title, path] of Object.entries({ Players: "/play", TVs: "/tv", Staff: "" }))
    expect(await codeIn(page, title)).toBe(felt.origin + path);
  await expect(page.getByRole("link", { name: "HTTPS" })).toHaveCount(0);
  await page.getByText("It is on the guest Wi-Fi").click();
  await expect(page.getByText("client isolation")).toBeVisible();

  const url = "http://192.168.1.20:8080";
  const names = { nameUrl: "http://felt-2.local:8080", takenName: "felt.local" };
  // Only a real network brings this about, as test/network does.
  const json = { ...(await felt.api.call("GET /network")), url, playersUrl: url, ...names };
  for (const size of ["phone", "laptop"]) {
    const admin = await open(size, "/more", { token: felt.api.token });
    await admin.route("**/api/v1/network", (route) => route.fulfill({ json }));
    await admin.goto("/connect");
    await expect(admin.getByText("This Felt is felt-2.local")).toBeVisible();
    await checkScreen(admin, `connect-${size}`);
    await inLight(admin);
    await admin.getByLabel("By name").check();
    await expect(admin.getByRole("region", { name: "TVs" })).toContainText("felt-2.local:8080/tv");
    await admin.getByText("It is on the guest Wi-Fi").click();
    await checkScreen(admin, `connect-${size}-light`);
  }

  await page.setViewportSize({ width: 720, height: 1020 });
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("heading", { name: "The Copper Kettle" })).toBeVisible();
  await expect(page.getByText("If a device cannot connect")).toBeHidden();
  expect(await codeIn(page, "Players")).toBe(`${felt.origin}/play`);
  await picture(page, "connect-print");
  expect((await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test("a device that installs the venue's certificate gets a secure page and a live socket", async ({
  felt,
  open,
  playwright,
  launchOptions,
}, testInfo) => {
  await setUpVenue(felt.api);
  const phone = await open("phone", "/trust");
  await expect(phone.getByText("Nothing to install")).toBeVisible();
  const admin = await open("laptop", "/connect/https", { token: felt.api.token });
  await button(admin, /^The venue's own/).click();
  await expect(admin.getByText("By itself")).toBeVisible();
  await phone.goto(await codeIn(admin, "Install it on each staff device"));
  await checkScreen(admin, "https-own");

  await phone.getByLabel("Android").check();
  await checkScreen(phone, "trust-phone");
  const [download] = await Promise.all([phone.waitForEvent("download"), button(phone, "Download").click()]);
  expect(download.suggestedFilename()).toBe("felt.crt");
  const file = await download.path();
  const { fingerprint256 } = new X509Certificate(readFileSync(file));
  for (const page of [admin, phone])
    expect((await page.locator("code").textContent()).replace(/\s/g, "")).toBe(
      fingerprint256.replaceAll(":", ""),
    );

  const { urls } = await felt.api.call("GET /https");
  await expect(phone.goto(urls[0].replace("127.0.0.1", "felt.test"))).rejects.toThrow(
    "ERR_CERT_AUTHORITY_INVALID",
  );

  const HOME = folderOf(testInfo, "home");
  const store = `sql:${folderOf(testInfo, "home/.pki/nssdb")}`;
  execFileSync("certutil", ["-N", "--empty-password", "-d", store]);
  execFileSync("certutil", ["-A", "-n", "Felt", "-t", "C,,", "-i", file, "-d", store]);
  const trusting = await playwright.chromium.launch({
    ...launchOptions,
    env: { ...process.env, HOME },
    args: launchOptions.args.map((arg) =>
      arg.replace("MAP felt.test 127.0.0.1", "$&, MAP felt.local 127.0.0.1"),
    ),
  });
  try {
    const origin = urls[0].replace("127.0.0.1", "felt.local");
    const localStorage = [{ name: "felt.token", value: JSON.stringify(felt.api.token) }];
    const page = await trusting.newPage({
      storageState: { cookies: [], origins: [{ origin, localStorage }] },
    });
    const heard = [];
    page.on("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) => heard.push(`${socket.url()} ${payload}`)),
    );
    await page.goto(`${origin}/connect/https`);
    expect(await page.evaluate(() => [window.isSecureContext, "wakeLock" in navigator])).toEqual([
      true,
      true,
    ]);
    await expect(page.getByText("By itself")).toBeVisible();
    await setUpVenue(felt.api, { name: "The Anchor" });
    await expect.poll(() => heard.join("\n")).toMatch(/^wss:\/\/felt\.local.*The Anchor/m);

    await button(page, /^Off/).click();
    await expect(page).toHaveURL(`${felt.url.replace("127.0.0.1", "felt.local")}/connect/https`);
  } finally {
    await trusting.close();
  }
});

test("an admin supplies a certificate's files, and is told what is missing", async ({
  felt,
  open,
}, testInfo) => {
  await setUpVenue(felt.api);
  const folder = folderOf(testInfo, "issuer");
  const { key } = openIssuer(folder).issue();
  const page = await open("phone", "/connect/https", { token: felt.api.token });
  await inLight(page);
  await button(page, /^A certificate that you supply/).click();
  const form = sheet(page, "Supply a certificate");
  await form
    .locator("input[type=file]")
    .setInputFiles(["middle.crt", "server.crt"].map((name) => join(folder, name)));
  await button(form, "Use it").click();
  await expect(form.getByRole("alert")).toContainText("The private key is missing");
  await checkScreen(page, "https-supply");
  await form.getByText("Paste them instead").click();
  await form.getByLabel("Certificate, chain and key").fill(key);
  await button(form, "Use it").click();
  await expect(page.getByRole("link", { name: /^https:\/\/poker\.example\.test:\d+$/ })).toBeVisible();
  await expect(page.getByText("They stay on plain HTTP")).toBeVisible();
  await checkScreen(page, "https-supplied");

  await button(page, "Forget").click();
  await button(sheet(page, "Forget this certificate?"), "Forget").click();
  await expect(button(page, /^Off/)).toHaveAttribute("aria-current", "true");
});
