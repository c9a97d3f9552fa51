import { bust, openTournament } from "../support/api.ts";
import { button, checkScreen, setUpVenue, sheet } from "./console.ts";
import { expect, test } from "./fixtures.ts";

const PLAYERS = ["Mike Olsen", "Mike Chen", "Ann Berg", "Xavier Roy", "Yara Haddad", "Zoe Park", "Dan Holm"];

test("past hands are put right, an envelope is drawn, and a finished night is reopened", async ({
  felt,
  open,
}) => {
  const { api } = felt;
  await setUpVenue(api);
  const { id, entries } = await openTournament(api, {
    players: PLAYERS,
    start: true,
    settings: {
      buyIn: { amount: 10_000, bounty: 5000 },
      bounty: { kind: "mystery", envelopesFrom: "byHand" },
    },
  });
  const [olsen, , ann, , yara, zoe, dan] = entries;
  await api.call("POST /tournaments/{id}/registration/close", { id });
  const page = await open("phone", "/knockouts", { token: api.token });
  const hands = page.getByRole("region", { name: "Hand by hand" }).getByRole("listitem");
  const hand = (name) => button(hands, new RegExp(`^\\w+ ${name}`));
  const show = (name) => page.getByRole("radio", { name }).check();
  const dialog = page.getByRole("dialog");
  const preview = page.getByRole("region", { name: "Preview" });

  await show("Envelopes");
  await button(page, "Start now").click();
  await button(dialog, "Start them").click();
  await expect(page.getByText("7 envelopes still sealed, worth €350")).toBeVisible();
  await show("By hand");
  for (const out of [olsen, yara, zoe]) await bust(api, id, out, ann);

  await test.step("the wrong Mike, three busts ago, in three taps", async () => {
    await hand("Mike Olsen").click();
    await button(dialog, /It was Mike Chen/).click();
    await expect(preview).toContainText(/Mike Chen\s*in → 7th/);
    await button(dialog, "Amend it").click();
    await expect(hands.last()).toContainText(/7th\s*Mike Chen/);
    const activity = await api.all("GET /tournaments/{id}/activity", { id });
    expect(activity.find(({ type }) => type === "handAmended").reason).toBe("Wrong player recorded");
  });

  await test.step("someone left unnoticed", async () => {
    await hand("Yara").click();
    await button(dialog, /Someone left before this/).click();
    await button(dialog, /Ann Berg/).click();
    await expect(preview).toContainText("Ann Berg was in a later hand");
    await expect(button(dialog, "Insert it")).toBeDisabled();
    await button(dialog, "Change players or order").click();
    await button(dialog, "Someone other than Ann Berg").click();
    await button(dialog, /Xavier/).click();
    await button(dialog, "Preview").click();
    await expect(preview).toContainText(/Zoe Park\s*5th → 4th/);
    await checkScreen(page, "insert-phone");
    await button(dialog, "Insert it").click();
    await expect(hands).toHaveText([/4th\s*Zoe/, /5th\s*Yara/, /6th\s*Xavier/, /7th\s*Mike Chen/]);
  });

  await test.step("an envelope", async () => {
    await button(page, "Draw").click();
    await button(dialog, /For knocking out Mike Chen/).click();
    await button(dialog, "Open the envelope").click();
    await expect(dialog.getByRole("status")).toContainText("Ann Berg wins €");
    const { bountyWon } = (await api.all("GET /tournaments/{id}/entries", { id }))[2];
    await expect(dialog.getByRole("status")).toContainText(`wins €${bountyWon / 100}`);
    await checkScreen(page, "envelope-phone");
    await button(dialog, "Done").click();
    await checkScreen(page, "knockouts-phone");
  });

  await test.step("reopened to share a knockout, and finished again", async () => {
    for (const out of [olsen, dan]) await bust(api, id, out, ann);
    await button(page, "Reopen").click();
    await dialog.getByLabel("Reason").fill("Dan shared a knockout");
    await button(dialog, "Reopen it").click();
    await expect(page.getByText("Reopened for corrections")).toBeVisible();
    await hand("Zoe").click();
    await button(dialog, /Amend something else/).click();
    await button(dialog, "Shared").click();
    await button(dialog, /Dan Holm/).click();
    await button(dialog, "Preview").click();
    await expect(preview).toContainText(/Dan Holm\s*bounties won/);
    await button(dialog, "Amend it").click();
    await expect(hand("Zoe")).toContainText("by Ann Berg and Dan Holm");
    await button(page, "Finish").click();
    await expect(button(page, "Reopen")).toBeVisible();

    await show("By player");
    await button(page.getByRole("table"), "Dan Holm").click();
    await expect(sheet(page, "Dan Holm")).toContainText("shared with Ann Berg");
    await checkScreen(page, "chain-phone");
  });
});
