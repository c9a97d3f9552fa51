import type { Offer } from "#contract/core/sharing.ts";
import type { SharedKind } from "#contract/sharing.ts";
import type { Change } from "#leaf/platform/journal/change.ts";

/** One delivery being taken in. A part is named by its kind and its id at its owner. */
export interface Taking {
  change: Change;
  /** The offer's id at its owner. */
  id: string;
  /** Whatever a part was last made into here. */
  idHere: (kind: string, sourceItemId: string) => string | undefined;
  /** `write` replaces the copy that it is given, or with none makes one, and returns the id. */
  put: (kind: string, sourceItemId: string, write: (id: string | undefined) => string) => string;
  /** With the owner's name after it, if one of `others` besides `id` is called the same. */
  nameAmong: (others: { id: string; name: string }[], id: string | undefined, name: string) => string;
  /** The id here of a delivered image: `current` if that is the same picture. */
  image: (sourceImageId: string | null, current: string | null | undefined) => string | null;
}

/** How one kind of thing travels. */
export interface Shareable {
  /** Undefined for one that is gone, or built in. */
  pack: (id: string) => Omit<Offer, "kind"> | undefined;
  /** Checks the content as if it had been typed, and puts its parts. */
  take: (taking: Taking, content: unknown) => void;
  /** What a person could change of a part. Undefined for one that is gone. */
  stateOf: (kind: string, id: string) => object | undefined;
  /** A part that its owner has dropped: deleted, unless something here needs it. */
  discard?: (change: Change, kind: string, id: string) => void;
  /** The name of a running tournament that a change of this copy would touch. */
  busyWith?: (id: string) => string | undefined;
}

export type Shareables = Record<SharedKind, Shareable>;
