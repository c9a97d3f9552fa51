import { eq } from "drizzle-orm";
import type { PlayerView } from "#contract/players.ts";
import { newCardCode } from "#domain/players/cards.ts";
import type { Details } from "#domain/players/details.ts";
import { mostPrivate } from "#domain/players/public-name.ts";
import { isSameJson } from "#domain/same.ts";
import { fold } from "#domain/words.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { recordEdit } from "#leaf/platform/journal/edits.ts";
import { choiceOf, withoutProfiles } from "./passports.ts";
import { refuseErased, type PlayerRecords } from "./records.ts";
import { players, type Passport, type PlayerRow } from "./tables.ts";
import { isEmpty, nameChoiceOf, playerView, sourceOf, type Records } from "./views.ts";

export type PlayerEdit = Partial<Details & Pick<PlayerRow, "photoId" | "barred" | "cardCode">>;

export interface PlayerStore {
  /** The player, or the one that they were merged into. */
  get: (id: string) => PlayerView;
  has: (id: string) => boolean;
  nameOf: (id: string) => string;
  /** The only name that a public view or export may show. Null if they have hidden it. */
  publicNameOf: (id: string) => string | null;
  /** Rises whenever a name may have changed. */
  revision: () => number;
  keptIdOf: (id: string) => string;
  /** The player's own id first, then those of the duplicates merged into them. */
  idsOf: (id: string) => string[];
  /** Their own name, and those of their duplicates. */
  namesOf: (id: string) => string[];
  /** False for a numbered stand-in, and for someone who was erased. */
  isListed: (id: string) => boolean;
  isErased: (id: string) => boolean;
  announce: PlayerRecords["announce"];
  onChanged: PlayerRecords["onChanged"];
  cardCodeOf: (id: string) => string;
  newCardCode: () => string;
  add: (change: Change, details: Details, options?: { isListed: boolean; id?: string }) => PlayerView;
  edit: (change: Change, id: string, edit: PlayerEdit) => PlayerView;
  /** This very record, even if it was merged. */
  rowOf: (id: string) => PlayerRow;
  /** Writes what a Felt profile gives into this very record. With null, the record is the venue's again. */
  stamp: (change: Change, id: string, fields: PlayerEdit, passport: Passport | null) => void;
  /** Takes someone whom an import added by mistake out of the directory. The journal still knows their id. */
  unlist: (change: Change, id: string) => void;
  /** Puts someone who was added out of sight into the directory. */
  list: (change: Change, id: string) => void;
  countVisit: (id: string, by: 1 | -1) => void;
}

const SEARCHED = ["name", "nickname", "email", "phone"];

/** Leaves out what was not given, and reads empty text as nothing. */
export function given(edit: PlayerEdit): Partial<PlayerRow> {
  return Object.fromEntries(
    Object.entries<unknown>(edit).flatMap(([field, value]) =>
      value === undefined ? [] : [[field, value === "" ? null : value]],
    ),
  );
}

/** The part of an edit that falls to one of a player's rows. */
function shareOf(row: PlayerRow, records: Records, fields: Partial<PlayerRow>): Partial<PlayerRow> {
  const [own] = records;
  return Object.fromEntries(
    Object.entries(fields).flatMap(([name, value]): [string, unknown][] => {
      const field = name as keyof PlayerRow;
      // A player has one bar, whichever row brought it.
      if (field === "barred") return [[field, row === own ? value : null]];
      if (field === "nameChoice") {
        // Sent back by a form, it must not pass to a row whose nickname is private.
        if (value === "nickname" && value === nameChoiceOf(records)) return [];
        // If the merge proves a mistake, the choice was made by one person for two.
        const unmergedChoice = mostPrivate([row.nameChoice, row.unmergedChoice ?? "full"]);
        return Object.entries({ nameChoice: value, ...(records.length > 1 && { unmergedChoice }) });
      }
      // A detail is cleared where it is read from, and one that a form merely sends back is not copied.
      const source = sourceOf(records, field);
      if (isSameJson(source[field], value)) return [];
      const isInPlace = isEmpty(value) || (field === "nickname" && source.nameChoice === "nickname");
      return row === (isInPlace ? source : own) ? [[field, value]] : [];
    }),
  );
}

export function createPlayerStore(
  { db, machine }: Pick<Platform, "db" | "machine">,
  records: PlayerRecords,
): PlayerStore {
  const { kept, withDuplicates } = records;
  // Prepared once, for an import's sake.
  const insert = db.$client.prepare(
    `INSERT INTO players (id, name, folded_name, nickname, email, phone, notes, custom_fields, name_choice, card_code, is_listed, visits, created_at_ms)
     VALUES (:id, :name, :foldedName, :nickname, :email, :phone, :notes, :customFields, :nameChoice, :cardCode, :isListed, 0, :createdAtMs)`,
  );

  function write(change: Change, before: PlayerRow, fields: Partial<PlayerRow>): void {
    const after = { ...before, ...fields };
    db.update(players)
      .set({ ...fields, foldedName: fold(after.name) })
      .where(eq(players.id, before.id))
      .run();
    recordEdit(change, { kind: "player", id: before.id, before, after, isPersonal: true });
  }

  return {
    get: (id) => records.view(kept(id)),
    has: (id) => db.select({ id: players.id }).from(players).where(eq(players.id, id)).get() !== undefined,
    nameOf: (id) => sourceOf(withDuplicates(kept(id)), "name").name,
    rowOf: records.own,
    publicNameOf: (id) => records.view(kept(id)).publicName,
    revision: records.revision,
    keptIdOf: (id) => kept(id).id,
    idsOf: (id) => withDuplicates(kept(id)).map((row) => row.id),
    namesOf: (id) => withDuplicates(kept(id)).map((row) => row.name),
    isListed: (id) => kept(id).isListed,
    isErased: (id) => kept(id).isErased,
    announce: records.announce,
    onChanged: records.onChanged,
    cardCodeOf(id) {
      refuseErased(kept(id));
      return kept(id).cardCode;
    },
    newCardCode: () => newCardCode(machine.random),
    countVisit: records.addVisits,

    add(change, details, { isListed, id } = { isListed: true }) {
      const fields = given(details);
      const values = {
        ...{ nickname: null, email: null, phone: null, notes: null, customFields: [], ...fields },
        nameChoice: details.nameChoice ?? "full",
        ...{ unmergedChoice: null, photoId: null, barred: null, mergedInto: null, visits: 0, isListed },
        isErased: false,
        passport: null,
        id: id ?? machine.newId(),
        name: details.name,
        foldedName: fold(details.name),
        cardCode: newCardCode(machine.random),
        createdAtMs: change.atMs,
      };
      const { lastInsertRowid } = insert.run({
        ...values,
        customFields: JSON.stringify(values.customFields),
        isListed: Number(isListed),
      });
      const row = { ...values, serial: Number(lastInsertRowid) };
      records.indexNew(row);
      recordEdit(change, { kind: "player", id: row.id, before: null, after: fields, isPersonal: true });
      return playerView([row], change.atMs);
    },

    stamp(change, id, edit, passport) {
      const row = records.own(id);
      const fields = { ...given(edit), passport };
      const next = { ...row, ...fields };
      db.update(players)
        .set({ ...fields, foldedName: fold(next.name) })
        .where(eq(players.id, id))
        .run();
      const seen = (each: PlayerRow): PlayerRow => ({ ...each, passport: null, nameChoice: choiceOf(each) });
      recordEdit(change, { kind: "player", id, before: seen(row), after: seen(next), isPersonal: true });
      records.reindex(kept(id).id);
      records.announce(change, kept(id).id);
    },

    list(change, id) {
      write(change, records.own(id), { isListed: true });
      records.reindex(id);
      records.announce(change, id);
    },

    unlist(change, id) {
      const contacts = { email: null, phone: null, notes: null, customFields: [] };
      write(change, records.own(id), { ...contacts, isListed: false });
      records.reindex(id);
      records.announce(change, id);
    },

    edit(change, anyId, edit) {
      const rows = withDuplicates(kept(anyId));
      refuseErased(...rows);
      const [{ id }] = rows;
      const fields = withoutProfiles(rows, given(edit));
      for (const row of rows) {
        // The card that was lost may be a duplicate's.
        const card = fields.cardCode && row.id !== id ? { cardCode: newCardCode(machine.random) } : {};
        write(change, row, { ...shareOf(row, rows, fields), ...card });
      }
      if (SEARCHED.some((field) => field in fields)) records.reindex(id);
      records.announce(change, id);
      return records.view(kept(id));
    },
  };
}
