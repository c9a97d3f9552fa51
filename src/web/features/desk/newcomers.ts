import { NoAnswer } from "#client/http.ts";
import { api } from "#web/platform/index.ts";

type WithPlayer = (playerId: string) => Promise<unknown>;

/** Adds a player, then does something for them. If that gets no answer, the next try goes on with the same player. */
export function admitNewcomers(): (name: string, then: WithPlayer) => Promise<void> {
  const halfDone = new Map<string, string>();
  return async (name, then) => {
    const id = halfDone.get(name) ?? (await api.call("POST /players", { body: { name } })).id;
    halfDone.delete(name);
    await then(id).catch((error: unknown) => {
      if (error instanceof NoAnswer) halfDone.set(name, id);
      throw error;
    });
  };
}
