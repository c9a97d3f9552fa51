import { isSameJson } from "#domain/same.ts";
import type { Change } from "./change.ts";

type State = Record<string, unknown>;

export interface Edit {
  kind: string;
  id: string;
  /** Null for something new, or for something deleted. */
  before: object | null;
  after: object | null;
  /** The values describe a person, so the journal holds only the names of the fields. */
  isPersonal?: boolean;
  /** The values hold free text, which may name anyone, so the journal holds only the fields and the title. */
  hasProse?: boolean;
}

/** Journals a change to a row of venue data, with the previous and new state of each field that differs. */
export function recordEdit(change: Change, { kind, id, isPersonal, hasProse, ...edit }: Edit): void {
  const [before, after] = [edit.before as State | null, edit.after as State | null];
  const fields = Object.keys({ ...before, ...after }).filter(
    (field) => field !== "id" && !isSameJson(before?.[field], after?.[field]),
  );
  if (fields.length === 0) return;
  const only = (state: State | null): State | null =>
    state && Object.fromEntries(fields.map((field) => [field, state[field]]));
  const [name, values] = [(after ?? before)?.name, { before: only(before), after: only(after) }];
  change.append({
    stream: `${kind}:${id}`,
    type: before && after ? "changed" : after ? "created" : "deleted",
    ...(isPersonal
      ? { payload: { fields }, personal: { subjectId: id, details: { name, ...values } } }
      : hasProse
        ? { payload: { fields, name }, personal: { subjectId: null, details: values } }
        : { payload: { fields, name, ...values } }),
  });
}
