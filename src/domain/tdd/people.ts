import type { ArchivedPlayer } from "../history/archive.ts";
import type { NightRecord } from "../history/record.ts";
import { detailsSchema, MAX_CUSTOM_FIELDS, type Details } from "../players/details.ts";
import { mentionsOf } from "../players/mentions.ts";
import { oneLine } from "./context.ts";
import type { SavedPlayer } from "./save.ts";

const FULL_NAME = "Full name";

/** The name that they go by, and before it any full one. */
export const namesOf = ({ name, customFields = [] }: Pick<Details, "name" | "customFields">): string[] => [
  ...customFields.filter(({ label }) => label === FULL_NAME).map(({ value }) => value),
  name,
];

/** That program shows players by nickname, so that is the name their club knows, and the only one it has made public. */
export function byNickname(details: Details): Details {
  const { name, nickname, customFields = [] } = details;
  if (!nickname || nickname === name) return { ...details, nickname: undefined };
  const fields = [{ label: FULL_NAME, value: name }, ...customFields].slice(0, MAX_CUSTOM_FIELDS);
  return { ...details, name: nickname, nickname: undefined, customFields: fields };
}

export function personOf(id: string, { Name, Info }: SavedPlayer): ArchivedPlayer {
  const [full, nickname] = [oneLine(`${Name.Firstname} ${Name.Lastname}`, 80), oneLine(Name.Nickname, 80)];
  const name = full || nickname || "Unnamed player";
  const emails = [Info.Email1, Info.Email2].map((text) => oneLine(text, 200)).filter(Boolean);
  const email = emails.find((text) => detailsSchema.shape.email.safeParse(text).success);
  const [phone, otherPhone = ""] = [Info.Phone1, Info.Phone2]
    .map((text) => oneLine(text, 40))
    .filter(Boolean);
  const extras = {
    "Other email": emails.filter((text) => text !== email).join(", "),
    "Other phone": otherPhone,
    Address: [Info.StreetAddress, Info.City, Info.State, Info.Zipcode, Info.Country]
      .filter((part) => part.trim())
      .join(", "),
    "Member no.": Info.OptID,
  };
  const details = byNickname({
    ...{ name, nickname, email, phone },
    notes: Info.Notes.trim().slice(0, 2000) || undefined,
    customFields: Object.entries(extras)
      .map(([label, value]) => ({ label, value: oneLine(value, 200) }))
      .filter(({ value }) => value),
  });
  return { ...details, id, isListed: true };
}

/** A record is journalled, so a prize such as "Bounty on Ann Lee" loses the name. `wordings` keep it, for the notes. */
export function withoutNames(
  record: NightRecord,
  players: ArchivedPlayer[],
): { record: NightRecord; wordings: string[] } {
  if (record.otherPrizes.length === 0) return { record, wordings: [] };
  const { areIn, redact } = mentionsOf(players.flatMap(namesOf));
  const otherPrizes = record.otherPrizes.map((prize) => ({ ...prize, name: redact(prize.name, "…") }));
  const wordings = record.otherPrizes.flatMap(({ name }) => (areIn(name) ? `Prize: ${name}` : []));
  return { record: { ...record, otherPrizes }, wordings };
}
