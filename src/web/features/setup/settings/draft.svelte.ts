import { changedFields, copyField, type Editable } from "./changes.ts";

/** What is typed on the page, over the tournament as it is saved. */
export class Draft {
  saved = $state.raw() as Editable;
  value = $state() as Editable;
  /** Rises on a discard, so that fields drop their half-typed text too. */
  edition = $state(0);
  #alsoChanged = $state.raw<string[]>([]);

  readonly changed = $derived(changedFields(this.saved, this.value));
  /** Fields changed here that someone else has changed too. */
  readonly contested = $derived(this.changed.filter((field) => this.#alsoChanged.includes(field)));

  constructor(saved: Editable) {
    this.saved = saved;
    this.value = structuredClone(saved);
  }

  /** Takes in another operator's changes, except to fields that are changed here. */
  follow(latest: Editable): void {
    const theirs = changedFields(this.saved, latest);
    const own = this.changed;
    this.#alsoChanged = [...this.contested, ...theirs.filter((field) => own.includes(field))];
    const copy = structuredClone(latest);
    for (const field of theirs) if (!own.includes(field)) copyField(field, copy, this.value);
    this.saved = latest;
  }

  /** Takes in the reply to a save, and keeps what was typed while it was on its way. */
  settle(before: Editable, sent: Editable, reply: Editable): void {
    const sentFields = changedFields(before, sent);
    const typedSince = changedFields(sent, this.value);
    const copy = structuredClone(reply);
    // Lists that were sent are replaced even if equal, which tells their editors that these rows are the saved ones.
    for (const field of [...sentFields, ...changedFields(this.value, reply)])
      if (!typedSince.includes(field)) copyField(field, copy, this.value);
    this.#alsoChanged = [];
    this.saved = reply;
  }

  discard(): void {
    this.value = structuredClone(this.saved);
    this.#alsoChanged = [];
    this.edition += 1;
  }
}
