import type { ProfileField } from "#contract/players.ts";
import { mostPrivate, NAME_CHOICES, type NameChoice } from "#domain/players/public-name.ts";
import { Refusal } from "#domain/refusal.ts";
import type { PlayerRow } from "./tables.ts";

export const isProfiles = ({ passport }: PlayerRow, field: string): boolean =>
  passport?.fields.includes(field as ProfileField) ?? false;

export const choiceOf = ({ nameChoice, passport }: Pick<PlayerRow, "nameChoice" | "passport">): NameChoice =>
  passport ? mostPrivate([nameChoice, passport.nameChoice]) : nameChoice;

function no(field: string, sentence: string): Refusal {
  return new Refusal("conflict", "owned_by_profile", sentence, {
    faults: [{ path: field, message: sentence }],
  });
}

/** The edit without what the profile owns. A form may send those fields back, but not change them. */
export function withoutProfiles(records: PlayerRow[], edit: Partial<PlayerRow>): Partial<PlayerRow> {
  const linked = records.find(({ passport }) => passport);
  if (!linked?.passport) return edit;
  if (
    edit.nameChoice &&
    NAME_CHOICES.indexOf(edit.nameChoice) < NAME_CHOICES.indexOf(linked.passport.nameChoice)
  )
    throw no(
      "nameChoice",
      "Their Felt profile allows less of their name in public. Only they can change that, there.",
    );
  for (const field of linked.passport.fields)
    if (field in edit && edit[field] !== linked[field])
      throw no(
        field,
        `Their ${field.replace("Id", "")} comes from their Felt profile. Only they can change it, there.`,
      );
  return Object.fromEntries(Object.entries(edit).filter(([field]) => !isProfiles(linked, field)));
}
