import { getContext, setContext } from "svelte";
import { SvelteMap, SvelteSet } from "svelte/reactivity";

/** What is wrong with a form, shared between it and its fields. */
export class Faults {
  /** From the last refusal, by the path that the request gave the field. */
  readonly refused = new SvelteMap<string, string>();
  /** Fields whose text cannot be read yet, by the id of their input. */
  readonly unreadable = new SvelteMap<string, string>();
  /** Paths that a field on screen will show; the form shows the rest. */
  readonly claimed = new SvelteSet<string>();
  wasSubmitted = $state(false);

  /** Drops the refusals of a list whose rows have moved, or they would stand beside the wrong rows. */
  forget(list: string): void {
    for (const path of this.refused.keys()) if (`${path}.`.startsWith(`${list}.`)) this.refused.delete(path);
  }
}

export function provideFaults(): Faults {
  return setContext("faults", new Faults());
}

/** The refusal of the field at this path, if it is inside a form. Call while a component is set up. */
export function useFault(path: () => string | undefined): {
  readonly message: string | undefined;
  clear: () => void;
  form?: Faults;
} {
  const form = getContext<Faults | undefined>("faults");
  $effect(() => {
    const claim = path();
    if (claim === undefined) return;
    form?.claimed.add(claim);
    return () => form?.claimed.delete(claim);
  });
  return {
    form,
    get message() {
      return form?.refused.get(path() ?? "\0");
    },
    clear: () => form?.refused.delete(path() ?? "\0"),
  };
}
