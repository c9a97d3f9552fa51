import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { restoreFrom } from "#leaf/features/backups/index.ts";
import { refusal } from "../support/api.ts";
import { scratchFolder } from "../support/venue.ts";
import { brokenAnswers } from "./answers.ts";
import { dataFolderOf, filesIn, frozenFormats, readFrozen, rowsIn } from "./folder.ts";
import { RELEASED_FORMATS } from "./released.ts";
import { machineAt, reopen } from "./reopen.ts";
import { gameAt, playOut } from "./story/game.ts";

describe.each([...new Set([...frozenFormats(), ...RELEASED_FORMATS])])(
  "the frozen folder of format %i",
  (format) => {
    const { files, backup, record } = readFrozen(format);
    const { moment, keys } = record;
    const advice = RELEASED_FORMATS.includes(format)
      ? "Venues hold this format, so mend the code or add a migration (docs/architecture.md)"
      : "This format is not released. If the change is meant, run: npm run freeze";

    async function open(machine = machineAt(moment), dataDir = dataFolderOf(files)) {
      return reopen(dataDir, machine).catch((cause) => {
        throw new Error(`The folder does not open: ${cause.message}. ${advice}`, { cause });
      });
    }

    test("gives every answer that it gave, and keeps its journal and files as they were", async () => {
      const dataDir = dataFolderOf(files);
      const journal = rowsIn(dataDir, "SELECT * FROM journal ORDER BY position");
      const venue = await open(machineAt(moment), dataDir);
      expect((await brokenAnswers(venue, record)).slice(0, 20), advice).toEqual([]);
      await venue.close();

      const columns = Object.keys(journal[0]);
      const kept = rowsIn(dataDir, `SELECT ${columns} FROM journal ORDER BY position`);
      const isRewritten = (row, at) => columns.some((column) => row[column] !== kept[at]?.[column]);
      expect(journal.filter(isRewritten).slice(0, 5), "events that are lost or rewritten").toEqual([]);
      const after = filesIn(dataDir);
      const changed = [...files].filter(
        ([name, bytes]) => name !== "felt.db" && !after.get(name)?.equals(bytes),
      );
      expect(changed.map(([name]) => name)).toEqual([]);
    });

    test("takes its PINs, tokens and keys, and still refuses what it refused", async () => {
      const { as } = await open();
      const logIn = (operator, pin) => as().call("POST /auth/login", { body: { operator, pin } });
      const nameOf = async (token) => JSON.stringify(await as(token).call("GET /auth/me"));
      expect(await nameOf((await logIn("Marta", keys.pin)).token)).toContain("Marta");
      expect(await nameOf(keys.apiToken)).toContain("Club website");
      expect(await refusal(logIn("Marta", "0000"))).toMatchObject({ code: "wrong_pin" });
      expect(await refusal(nameOf(keys.revokedToken))).toMatchObject({ code: "invalid_token" });

      const { token } = await as().call("POST /play/claim", { body: keys.unclaimed });
      expect(JSON.stringify(await as(token).call("GET /play/me"))).toContain(keys.unclaimed.name);
      const { views } = await as().call("GET /views", { query: { topic: `screens/${keys.screen.key}` } });
      expect(views[0].data).toMatchObject({ name: keys.screen.name, code: null });
      const { request, playerId } = keys.repeated;
      expect(await as(keys.session).call("POST /players", request)).toMatchObject({ id: playerId });
    });

    test("has a backup that restores with every event, result and picture", async () => {
      const [dataDir, machine] = [scratchFolder(), machineAt(moment)];
      const file = join(dataFolderOf([["backup", backup]]), "backup");
      const { doubts } = await restoreFrom(file, { dataDir, version: "0.0.0", machine, author: null });
      expect(doubts).toEqual([]);
      const idsIn = (folder) => rowsIn(folder, "SELECT event_id FROM journal ORDER BY position");
      const ids = idsIn(dataFolderOf(files));
      expect(idsIn(dataDir).slice(0, ids.length)).toEqual(ids);
      // The rest may tell of the restore, or of the clocks that it paused.
      const answers = record.answers.filter(({ route }) => /^\/(media|seasons)|\/results$/.test(route));
      expect(await brokenAnswers(await open(machine, dataDir), { keys, answers }), advice).toEqual([]);
    });

    test.each([
      ["running", "runningId", false],
      ["paused", "pausedId", false],
      ["paused", "runningId", true],
    ])(
      "has a %s tournament that plays to its end (%s, after a reboot: %s)",
      async (state, id, isRebooted) => {
        const machine = machineAt(moment);
        if (isRebooted) machine.reboot(600_000);
        const game = gameAt((await open(machine)).as(keys.session), keys[id]);
        const before = await game.view();
        expect(before.clock.state).toBe(state);
        if (state === "paused") await game.post("clock/resume");
        await playOut(game);

        const results = await game.list("results");
        expect(results.map(({ place }) => place)).toEqual(
          Array.from({ length: before.uniquePlayers }, (_, at) => at + 1),
        );
        expect(results.reduce((sum, { prize }) => sum + prize, 0)).toBe(before.prizePool);
      },
    );
  },
);
