import { createClient, type Client, type ClientOptions } from "#client/http.ts";
import type { Venue } from "#leaf/venue.ts";
import { PLAYER_NAMES } from "./names.ts";
import type { Scene } from "./scene.ts";
import type { Timeline } from "./timeline.ts";

export const STAFF = [
  { name: "Marta", role: "floor" },
  { name: "Idris", role: "floor" },
  { name: "Yuki", role: "viewer" },
] as const;

const TABLE_COUNT = 6;

/** Reaches the venue before it listens, so that nobody sees the story half told. */
function fromDevice({ app }: Venue, device: string): ClientOptions {
  return {
    retryDelaysMs: [],
    async send(url, { method, headers, body }) {
      const reply = await app.inject({
        url,
        method: method as "GET",
        headers: { ...(headers as Record<string, string>), "user-agent": device },
        body:
          body instanceof Blob
            ? Buffer.from(await body.arrayBuffer())
            : ((body as string | null) ?? undefined),
      });
      return new Response(reply.body, { status: reply.statusCode });
    },
  };
}

/** Sets the venue up, with its tables, its staff and its regulars. */
export async function openHouse(venue: Venue, timeline: Timeline, pin: string): Promise<Scene> {
  async function logIn(operator: string, device: string): Promise<Client> {
    const options = fromDevice(venue, device);
    const { token } = await createClient(options).call("POST /auth/login", { body: { operator, pin } });
    return createClient({ ...options, token: () => token });
  }

  const director = await logIn("Admin", "Mac");
  await director.call("PATCH /venue", { body: { name: "The Copper Kettle", currency: "EUR" } });
  for (const operator of STAFF) await director.call("POST /operators", { body: { ...operator, pin } });
  const desk = await logIn(STAFF[0].name, "iPad");
  const floor = await logIn(STAFF[1].name, "Android");

  const tables = [];
  while (tables.length < TABLE_COUNT)
    tables.push({ roomTableId: (await director.call("POST /room/tables")).id });

  const players = [];
  for (const name of PLAYER_NAMES) {
    timeline.wait(0.4);
    players.push(await desk.call("POST /players", { body: { name } }));
  }
  return { timeline, director, desk, floor, players, tables };
}
