import { setTimeout } from "node:timers/promises";

export const rowsOf = (people) => [["Name", "Email", "Phone"], ...people.map((each) => Object.values(each))];

export const csvOf = (people): string =>
  rowsOf(people)
    .map((row) => row.join())
    .join("\r\n");

/** Resolves once a previewed file is all in. */
export async function applyImport(api, id: string): Promise<void> {
  let { state } = await api.call("POST /player-imports/{id}/apply", { id });
  while (state !== "done") {
    if (state === "stopped") throw new Error("The import stopped");
    ({ state } = await setTimeout(200).then(() => api.call("GET /player-imports/{id}/progress", { id })));
  }
}
