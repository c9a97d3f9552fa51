import type { SignView } from "#contract/signs.ts";
import { isSameJson } from "#domain/same.ts";
import type { Content } from "#domain/signage/sign.ts";
import { api } from "#web/platform/index.ts";
import { abandon, begin, endGesture, record, redo, undo, type History } from "./history.ts";

export interface Sign {
  name: string;
  content: Content;
}

/** A sign as it is being edited. */
export class Draft {
  /** What the venue held when it was opened or last saved. */
  saved: SignView | undefined;
  #history: History<Sign>;
  /** What leaving would not lose. */
  #kept: Sign | undefined;

  constructor(sign: Sign, { saved, isKept }: { saved?: SignView; isKept: boolean }) {
    const first = { name: sign.name, content: sign.content };
    this.saved = $state.raw(saved);
    this.#history = $state.raw(begin(first));
    this.#kept = $state.raw(isKept ? first : undefined);
  }

  get name(): string {
    return this.#history.present.name;
  }
  set name(name: string) {
    this.#history = record(this.#history, { ...this.#history.present, name }, "name");
  }
  get content(): Content {
    return this.#history.present.content;
  }
  get hasChanges(): boolean {
    return !isSameJson(this.#history.present, this.#kept);
  }
  get canUndo(): boolean {
    return this.#history.past.length > 0;
  }
  get canRedo(): boolean {
    return this.#history.future.length > 0;
  }

  change(content: Content, gesture?: string): void {
    this.#history = record(this.#history, { name: this.name, content }, gesture);
  }
  undo = (): void => void (this.#history = undo(this.#history));
  redo = (): void => void (this.#history = redo(this.#history));
  endGesture = (): void => void (this.#history = endGesture(this.#history));
  abandon = (gesture: string): void => void (this.#history = abandon(this.#history, gesture));

  /** Refused if someone else has saved since, unless it goes `over` their version or becomes a `new` sign. */
  async save(how?: "over" | "new"): Promise<SignView> {
    this.endGesture();
    const [sent, before] = [this.#history.present, how === "new" ? undefined : this.saved];
    const revision = how === "over" ? undefined : before?.revision;
    this.saved = await (before
      ? api.call("PATCH /signs/{id}", { id: before.id, body: { ...sent, revision } })
      : api.call("POST /signs", { body: sent }));
    this.#kept = sent;
    return this.saved;
  }
}
