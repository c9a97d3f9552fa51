import { tiny } from "../../support/images.ts";
import { dayIn } from "../../support/series.ts";
import { synced } from "../support/core.ts";
import { ownTemplate } from "../support/offers.ts";
import { linkPlayer, PASSWORD, signUp } from "../support/people.ts";
import { soon, startSeries } from "../support/series.ts";

/** Two venues, a player of both, a series with its final, and a shared template. */
export async function tellStory() {
  const { core, id, leaves, organiser, own } = await startSeries(["Anchor", "Bell"], {
    qualifying: { overall: 3, perVenue: 0 },
  });
  const [anchor, bell] = leaves;
  const nights = [await anchor.play("Ann Lee", "Bo Berg", "Cy Cole"), await bell.play("Bo Berg", "Di Dunn")];
  const bo = await signUp(core, "Bo Berg", { nameChoice: "full" });
  await bo.api.call("PUT /me/photo", { file: new Blob([tiny.png]) });
  await linkPlayer(core, anchor, nights[0].entries[1].playerId, bo);
  await linkPlayer(core, bell, nights[1].entries[0].playerId, bo);
  await soon(own).toMatchObject({ nights: 2, players: 4 });
  await organiser.api.call("PUT /series/{id}/final", {
    id,
    body: { venueId: bell.id, date: dayIn(7), time: "18:30" },
  });

  const template = await ownTemplate(anchor.api, "Deepstack");
  await anchor.api.call("PUT /sharing/offers/{id}", { id: template.id, body: { kind: "template" } });
  await synced(anchor.api);
  const offer = { id: anchor.id, offerId: template.id };
  await core.admin.call("PUT /admin/venues/{id}/offers/{offerId}/recipients/{recipientId}", {
    ...offer,
    recipientId: bell.id,
  });
  await soon(() => core.admin.call("GET /admin/venues/{id}/offers/{offerId}", offer)).toMatchObject({
    recipients: [{ state: "delivered" }],
  });
  for (const leaf of leaves) await synced(leaf.api);

  // None of these answers depends on the day on which it is asked. `part` names the field that does not.
  const questions = [
    ...["", "/history", "/statistics", "/standings", "/links"].map((path) => ({
      as: "player",
      route: `GET /me${path}`,
    })),
    { as: "organiser", route: "GET /series/{id}/field", request: { id } },
    { as: "player", route: "GET /leaderboards/{id}", request: { id }, part: "items" },
    { as: "player", route: "GET /leaderboards/{id}/nights", request: { id } },
    { as: "admin", route: "GET /admin/venues/{id}/offers/{offerId}", request: offer },
    ...leaves.flatMap((leaf) =>
      ["journal", "nights"].map((what) => ({
        as: "admin",
        route: `GET /admin/venues/{id}/${what}`,
        request: { id: leaf.id },
      })),
    ),
  ];
  const logIns = {
    player: { handle: bo.handle, password: PASSWORD },
    organiser: { handle: organiser.handle, password: PASSWORD },
  };
  return { core, questions, logIns };
}

export async function ask(core, { questions, logIns }) {
  const callers = { admin: core.admin };
  for (const [who, body] of Object.entries(logIns))
    callers[who] = core.client((await core.client().call("POST /people/sign-in", { body })).token);
  const answers = [];
  for (const { as, route, request, part } of questions) {
    const answer = await callers[as].call(route, request);
    answers.push(part ? answer[part] : answer);
  }
  return answers;
}
