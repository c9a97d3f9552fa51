import { expect, test } from "vitest";
import { bust, openTournament } from "../support/api.ts";
import { startVenue } from "../support/venue.ts";
import { strangerAt } from "./stranger.ts";

const CAST = [
  { name: "Zzqhilda Zzqhidden", nickname: "Zzqghost", nameChoice: "hidden" },
  { name: "Shona Zzqshort", nameChoice: "short" },
  { name: "Zzqnick Zzqnamed", nickname: "The Shark", nameChoice: "nickname" },
  { name: "Fred Fullname", nickname: "Zzqfreddy", nameChoice: "full" },
  { name: "Zzqnone Zzqwithout", nameChoice: "nickname" },
];

test.each(["headsUp", "shootout"])(
  "the public matches of a %s hold no id and no unchosen name",
  async (kind) => {
    const { api, url } = await startVenue();
    const settings = { format: { kind }, seating: { seatsPerTable: kind === "headsUp" ? 2 : 3 } };
    const { id } = await openTournament(api, { settings });
    const post = (path, body) => api.call(`POST /tournaments/{id}/${path}`, { id, body });
    const secrets = ["zzq"];
    for (const body of CAST) {
      const player = await api.call("POST /players", { body });
      secrets.push(player.id, (await post("entries", { playerId: player.id })).id);
    }
    const stranger = strangerAt(url, { ids: [id], guesses: ["zzq"], bodies: {} });

    async function check() {
      const heard = await stranger.walk();
      const leaks = heard.filter(({ text }) => secrets.some((secret) => text.toLowerCase().includes(secret)));
      expect(leaks).toEqual([]);
      const { text } = heard.find(({ from }) => from.endsWith("/public/matches"));
      for (const name of ['"Shona Z."', '"The Shark"', '"Fred Fullname"', "null"])
        expect(text).toContain(`"name":${name}`);
    }

    await post("start");
    await check();
    for (let { format } = await api.call("GET /tournaments/{id}", { id }), round = 1; ; round++) {
      for (const { players } of await api.all("GET /tournaments/{id}/matches", { id, query: { round } }))
        for (const { entryId } of players.slice(1)) await bust(api, id, { id: entryId });
      await check();
      if (round === format.rounds.items.length) break;
      await post("rounds");
    }
  },
);
