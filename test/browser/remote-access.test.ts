import { standInCore } from "../support/stand-in-core.ts";
import { offerMesh, peer, SETUP_KEY } from "../support/stand-in-mesh.ts";
import { button, checkScreen, goTo, setUpVenue, sheet } from "./console.ts";
import { expect, test } from "./fixtures.ts";

test("an admin joins the box and a display, and gives the venue its own domain", async ({ felt, open }) => {
  const { api } = felt;
  await setUpVenue(api);
  const page = await open("laptop", "/", { token: api.token });
  const phone = await open("phone", "/remote-access", { token: api.token });
  await phone.evaluate(() => localStorage.setItem("felt.theme", '"latte"'));
  await Promise.all([page.reload(), phone.reload()]);
  async function checkBoth(name, headline) {
    for (const [size, each] of Object.entries({ laptop: page, phone })) {
      await expect(each.getByRole("heading", { name: headline })).toBeVisible();
      await checkScreen(each, `remote-${name}-${size}`);
    }
  }

  await goTo(page, "Remote access");
  await checkBoth("off", "This venue is on no mesh");
  const closers = [];
  const core = await standInCore((close) => closers.push(close));
  const offer = offerMesh(core);
  await api.call("POST /core/enrol", { body: { code: core.code } });
  await checkBoth("ready", "Ready to join the mesh");

  await button(page, "Join this box").click();
  await expect(sheet(page, "Join this box")).toContainText(`feltmesh1,box,the-anchor,${SETUP_KEY}`);
  await checkScreen(page, "remote-code-laptop");
  offer.joinBox("100.90.0.2");
  offer.joinDisplay("the-anchor-terrace", peer("100.90.0.3"));
  await button(page, "Done").click();
  // This computer has no tunnel, whatever Core says.
  await checkBoth("no-tunnel", "This box has no tunnel");
  await expect(
    page.getByRole("img", { name: "QR code for https://the-anchor.venues.example" }),
  ).toBeVisible();

  await button(phone, "Join a display").click();
  const port = offer.mesh.box.port;
  await expect(sheet(phone, "Join a display")).toContainText(`--box the-anchor.felt.internal:${port}`);
  await checkScreen(phone, "remote-code-phone");
  await button(phone, "Done").click();

  await page.getByLabel("Domain", { exact: true }).fill("poker");
  await button(page, "Use this domain").click();
  await expect(page.getByText("Must be a name such as")).toBeVisible();
  await page.getByLabel("Domain", { exact: true }).fill("https://Poker.Example.com/");
  await button(page, "Use this domain").click();
  await expect(page.getByText("proxy.venues.example", { exact: true })).toBeVisible();
  await button(phone, "Check").scrollIntoViewIfNeeded();
  await checkBoth("domain", "Your own domain");
  Object.assign(offer.mesh.ownDomain, { state: "live", detail: "It leads here." });
  await button(page, "Check").click();
  await expect(page.getByRole("img", { name: "QR code for https://poker.example.com" })).toBeVisible();

  await button(page, "Remove the-anchor-terrace").click();
  await button(sheet(page), "Remove").click();
  await expect(phone.getByText("the-anchor-terrace")).toBeHidden();
  await button(page, "Take the box off the mesh").click();
  await button(page, "Take it off").click();
  await expect(phone.getByRole("heading", { name: "Ready to join the mesh" })).toBeVisible();
  for (const close of closers) close();
});
