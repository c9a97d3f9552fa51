import { erase } from "../../support/erasure.ts";
import { phoneOf } from "../../support/portal.ts";

/** The heavy part of a sweep waits for that. */
export async function withClocksPaused(api, work) {
  const running = [];
  for (const { id, stage } of await api.all("GET /tournaments"))
    if (stage === "playing" && (await api.call("GET /tournaments/{id}", { id })).clock.state === "running")
      running.push(id);
  for (const id of running) await api.call("POST /tournaments/{id}/clock/pause", { id });
  await work();
  for (const id of running) await api.call("POST /tournaments/{id}/clock/resume", { id });
}

async function answerRequests(stage) {
  const { api } = stage;
  async function asker(name) {
    const { id } = await api.call("POST /players", { body: { name } });
    const phone = await phoneOf(stage, { playerId: id, name });
    await phone.call("PUT /play/me/erasure-request");
    return { id, phone };
  }
  const [leaver, waverer] = [await asker("Gus Goneaway"), await asker("Wanda Waverly")];
  await leaver.phone.call("GET /play/me/export");
  await api.call("GET /players/{id}/export", { id: leaver.id });
  await withClocksPaused(api, () => erase(api, leaver.id));

  await api.call("DELETE /players/{id}/erasure-request", { id: waverer.id });
  for (const method of ["PUT", "DELETE", "PUT"])
    await waverer.phone.call(`${method} /play/me/erasure-request`);
}

export const privacy = [answerRequests];
