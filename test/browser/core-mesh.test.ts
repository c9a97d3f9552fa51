import { startNetbird } from "../core/support/netbird/index.ts";
import { checkThemes, test as base } from "./core.ts";
import { expect } from "./fixtures.ts";

const test = base.extend({
  netbird: async ({ browserName: _ }, use) => {
    const netbird = await startNetbird();
    await use(netbird);
    netbird.close();
  },
  coreEnv: ({ netbird }, use) => use(netbird.env),
});

const card = (page, name) => page.getByRole("region", { name, exact: true });

test("an admin joins a venue's box, gives it a domain, and mends drift", async ({
  core,
  netbird,
  openCore,
}) => {
  const id = await core.join("The Crown");
  const tokens = { admin: core.admin.token };
  const phone = await openCore("phone", `/admin/venues/${id}`, { tokens });
  for (const button of ["Join the box", "Join a display"]) {
    await phone.getByRole("button", { name: button }).click();
    netbird.join(await phone.getByText(/^feltmesh1,/).textContent());
    if (button === "Join the box") await checkThemes(phone, "mesh-code");
    await phone.getByRole("button", { name: "Done" }).click();
  }

  await phone.getByRole("button", { name: "Add its own domain" }).click();
  await phone.getByLabel("Domain", { exact: true }).fill("https://Poker.Crown.example/");
  netbird.dns.cnames.set("poker.crown.example", "the-crown.play.example.com");
  await phone.getByRole("button", { name: "Save" }).click();
  await expect(phone.getByRole("dialog")).toContainText("validation.poker.crown.example has no CNAME");
  await checkThemes(phone, "mesh-domain");
  netbird.dns.cnames.set("validation.poker.crown.example", "play.example.com");
  await phone.getByRole("button", { name: "Check again" }).click();
  await expect(phone.getByRole("dialog")).toContainText("The venue is at https://poker.crown.example");
  await phone.keyboard.press("Escape");
  await expect(card(phone, "Mesh")).toContainText("the-crown-display-1");
  await checkThemes(phone, "mesh-venue", { fullPage: true });

  const policy = netbird.named("policies", /displays to box/);
  policy.rules[0].bidirectional = true;
  const page = await openCore("laptop", "/admin/mesh", { tokens });
  await page.getByRole("button", { name: "Look again" }).click();
  await expect(page.getByRole("alert")).toContainText("The policy “Default”");
  await expect(card(page, "To do by hand")).toContainText("JWT group sync");
  await expect(card(page, "Plan")).toContainText("someone changed its rules");
  await expect(card(page, "Venues")).toContainText("Drifted");
  await checkThemes(page, "mesh-plan", { fullPage: true });
  await phone.goto("/admin/mesh");
  await expect(card(phone, "Venues")).toContainText("Drifted");
  await checkThemes(phone, "mesh-plan-phone", { fullPage: true });

  await page.getByRole("button", { name: "Apply 2 steps" }).click();
  await expect(card(page, "Plan")).toContainText("Netbird is as Core wants it");
  expect(netbird.get("policies", policy.id).rules[0].bidirectional).toBe(false);
  await card(page, "Venues")
    .getByRole("link", { name: /The Crown.*Connected/ })
    .click();
  await page.getByRole("button", { name: "Take the-crown-display-1 off the mesh" }).click();
  await page.getByRole("button", { name: "Take it off" }).click();
  await expect(card(page, "Mesh")).not.toContainText("the-crown-display-1");
  await checkThemes(page, "mesh-venue-laptop");
  expect(netbird.all("peers").map(({ name }) => name)).toEqual(["the-crown"]);
});
