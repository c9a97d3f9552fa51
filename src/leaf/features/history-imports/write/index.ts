import { inflateRawSync } from "node:zlib";
import { eq } from "drizzle-orm";
import type { ImportedItem } from "#contract/history.ts";
import { Refusal, refuse } from "#domain/refusal.ts";
import { NO_FILE } from "#leaf/platform/http/files.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { importPlayers } from "../../imports/index.ts";
import { saveAsTemplate, type Library } from "../../templates/index.ts";
import { inBatches, type Pace, type Step } from "../batches.ts";
import type { House } from "../house.ts";
import type { Plan } from "../plan/index.ts";
import type { PlanList } from "../plan/others.ts";
import type { PlannedTemplate } from "../plan/templates.ts";
import type { Reading, WholeNight } from "../read/reading.ts";
import { historyFiles, historyImports } from "../tables.ts";
import { closingSteps, leagueSteps } from "./leagues.ts";
import { localRecordOf, nightStep } from "./nights.ts";
import { notedPlayers, personStep } from "./people.ts";
import { createWriter, type Writer } from "./writer.ts";

/** The library, noting each block that is made so that an undo can take it back. */
function notedLibrary({ library, link }: Writer, templateKey?: string): Library {
  return {
    ...library,
    create(change, kind, draft) {
      const item = library.create(change, kind, draft);
      link(kind, (kind === "template" && templateKey) || item.id, item.id, { isMade: true });
      return item;
    },
  };
}

/** A full library must not keep the history out. */
function ifRoom({ db }: Writer, item: ImportedItem | undefined, make: Step): Step {
  return (change) => {
    try {
      db.$client.transaction(make)(change);
    } catch (error) {
      if (!(error instanceof Refusal) || error.code !== "library_full") throw error;
      item?.warnings.push(error.message);
    }
  };
}

function templateStep(writer: Writer, { key, name, latest }: PlannedTemplate): Step {
  return ifRoom(writer, latest.item, (change) => {
    const { settings } = localRecordOf(writer, latest, (JSON.parse(latest.head.json) as WholeNight).record);
    saveAsTemplate(
      notedLibrary(writer, key),
      change,
      { settings, stage: "imported", templateId: null },
      name,
    );
  });
}

/** Writes a plan that was made in this same turn. Returns the import's id, or null where there was nothing to write. */
export async function writeImport(
  house: House,
  plan: Plan,
  planList: PlanList,
  pace: Pace & { onBegun?: (importId: string) => void },
): Promise<string | null> {
  const { counts, items, isEmpty } = plan.preview;
  const { erased } = plan;
  if (isEmpty) return null;
  const writer = createWriter(house);
  const { db, changes, importId: id } = writer;
  const keep =
    (reading: Reading): Step =>
    () => {
      const packed = erased.areIn(reading) ? NO_FILE : Buffer.from(reading.packed);
      db.insert(historyFiles)
        .values({ digest: reading.digest, name: erased.redact(reading.name), importId: id, packed })
        .run();
    };

  changes.transact(pace.author, (change: Change) => {
    db.insert(historyImports)
      .values({
        id,
        atMs: change.atMs,
        operatorId: pace.author?.operatorId ?? null,
        isUndone: false,
        counts,
        items: erased.redact(items),
      })
      .run();
    change.append({
      stream: `history-import:${id}`,
      type: "begun",
      payload: { name: "Import of history", ...counts },
    });
  });
  pace.onBegun?.(id);

  try {
    const steps = [
      ...plan.kept.map(keep),
      ...plan.people.map((person) => personStep(writer, person)),
      ...plan.leagues.flatMap((league) => leagueSteps(writer, league)),
      // Before the nights: taken up after a stop, an import offers templates only for the nights that are left.
      ...plan.templates
        .filter(({ isIncluded }) => isIncluded)
        .map((template) => templateStep(writer, template)),
      ...plan.nights.map((night) => nightStep(writer, night, erased)),
      ...plan.leagues.flatMap(({ seasons }) =>
        seasons.flatMap((season) => closingSteps(writer, season, erased)),
      ),
      ...plan.payouts.map(({ reading, structure }) =>
        ifRoom(
          writer,
          items.find(({ file }) => file === reading.name),
          (change) => void notedLibrary(writer).create(change, "payoutStructure", structure),
        ),
      ),
    ];
    await inBatches(changes, steps, pace);
    for (const { packed } of plan.lists) {
      await importPlayers(house, notedPlayers(writer), {
        ...pace,
        async plan(known) {
          const list = await planList(inflateRawSync(packed), known);
          return "unreadable" in list ? refuse("unreadable_file", list.unreadable) : list;
        },
      });
    }
  } finally {
    if (db.$client.open)
      db.update(historyImports)
        .set({ items: erased.redact(items) })
        .where(eq(historyImports.id, id))
        .run();
  }
  return id;
}
