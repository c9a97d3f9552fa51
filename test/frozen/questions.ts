import { routeGroups, topics } from "#contract/index.ts";
import { SEASON_REPORTS, TOURNAMENT_REPORTS, VENUE_REPORTS } from "#domain/exports/reports.ts";
import { specs } from "../support/venue.ts";

const OF_THE_BOX = "It tells of the box or the build, not of the data.";
const IN_MEMORY = "It lives in memory alone.";
const REDRAWN = "It is drawn afresh from data that other routes give.";

/** The routes and topics whose answers are not recorded, by how their names start (`$` is the end), and why. */
const UNASKED = {
  "/health": OF_THE_BOX,
  health: OF_THE_BOX,
  "/openapi.json": OF_THE_BOX,
  "/play/address": OF_THE_BOX,
  "/network": OF_THE_BOX,
  "/https$": OF_THE_BOX,
  "/backups$": OF_THE_BOX,
  "/backups/{name}": OF_THE_BOX,
  "/backup-drives": OF_THE_BOX,
  "/core": OF_THE_BOX,
  core$: OF_THE_BOX,
  "/mesh": OF_THE_BOX,
  mesh: OF_THE_BOX,
  "/programs": OF_THE_BOX,
  "/automation/speech": OF_THE_BOX,
  backups: "It is the same as its route.",
  "/views": "Each topic is asked by itself.",
  "/history-drafts": IN_MEMORY,
  "/player-imports": IN_MEMORY,
  "/restores": IN_MEMORY,
  "/generations": IN_MEMORY,
  "play/nudges": IN_MEMORY,
  "/players/{id}/merges": "It previews a merge that has not been made.",
  "/players/{id}/erasure": "It previews an erasure that has not been made.",
  "/players/{id}/export": "Asking for it is journalled.",
  "/play/me/export": "Asking for it is journalled.",
  "/players/similar": "It needs a new player to compare.",
  "/tournaments/{id}/actions": "It previews an undo, or words afresh what the journal holds.",
  "/tournaments/{id}/forecast": "It is an estimate, which may improve.",
  "/signs/{id}/bundle": REDRAWN,
  "/lobby/calendar.ics": REDRAWN,
  "/events/{id}/calendar.ics": REDRAWN,
  "/play/manifest": REDRAWN,
};

/** Of the things in one list, besides tournaments, of which all are asked about. */
const SAMPLE = 4;

const REPORTS = {
  "/tournaments/{id}/export": TOURNAMENT_REPORTS,
  "/seasons/{id}/export": SEASON_REPORTS,
  "/venue/export": VENUE_REPORTS,
};

/** Every column is named, so that one added later changes nothing. */
const queriesOf = (route) =>
  route in REPORTS
    ? Object.entries(REPORTS[route]).map(
        ([report, { columns }]) => `?report=${report}&names=full&columns=${columns.map(({ id }) => id)}`,
      )
    : [specs[`GET ${route}`]?.query?.shape.limit ? "?limit=1000" : ""];

/** The values for the `{name}` after a path. Usually they are the ids in the list at that path. */
async function valuesAfter(path, name, { read, keys, column }) {
  if (name === "playerId") return column("SELECT id FROM players ORDER BY rowid LIMIT 2");
  if (name === "key") return [keys.screen.key];
  if (name === "day") return ["1A", "1B"];
  if (name === "line") return ["1"];
  if (name === "code") return column("SELECT card_code FROM players ORDER BY rowid LIMIT 2");
  if (name === "digest") return column("SELECT digest FROM history_files");
  if (path === "/media" || path === "/seasons") return column(`SELECT id FROM ${path.slice(1)}`);
  const items = (await read(`${path}?limit=1000`))?.items ?? [];
  const values = items.filter(({ isBuiltin }) => !isBuiltin).map((item) => item[name]);
  return path === "/tournaments"
    ? values
    : [...new Set([...values.slice(0, SAMPLE), ...values.slice(-SAMPLE)])];
}

async function filled(pattern, sources) {
  const [, before, name, after] = /^(.*?)\/\{(\w+)\}(.*)$/.exec(pattern) ?? [];
  if (!name) return [pattern];
  const paths = [];
  for (const value of await valuesAfter(before.replace(/^\/?/, "/"), name, sources))
    paths.push(...(await filled(`${before}/${value}${after}`, sources)));
  return paths;
}

/** What to ask a venue: for every GET route and topic, its paths and the key that opens them. */
export async function questionsFor(sources) {
  const isAsked = (name) => !Object.keys(UNASKED).some((start) => `${name}$`.startsWith(start));
  const routes = Object.keys(specs).filter((key) => key.startsWith("GET ") && !(key in routeGroups.Upkeep));
  const questions = [];
  for (const route of routes.map((key) => key.slice(4)).filter(isAsked)) {
    const paths = (await filled(route, sources)).flatMap((path) =>
      queriesOf(route).map((query) => path + query),
    );
    questions.push({ route, paths, key: specs[`GET ${route}`].role === "player" ? "phone" : "session" });
  }
  for (const route of Object.keys(topics).filter(isAsked)) {
    const paths = (await filled(route, sources)).map((topic) => `/views?topic=${topic}`);
    questions.push({ route, paths, key: "session" });
  }
  return questions;
}
