import { toast } from "./toast.svelte.ts";

/** Runs what a control does: busy until it is done, deaf to a second tap meanwhile, and a toast if it is refused. */
export function createPress(): { readonly isBusy: boolean; run: (action?: () => unknown) => Promise<void> } {
  let isBusy = $state(false);
  return {
    get isBusy() {
      return isBusy;
    },
    async run(action) {
      if (isBusy) return;
      try {
        const result = action?.();
        isBusy = result instanceof Promise;
        await result;
      } catch (error) {
        toast.error(error);
      } finally {
        isBusy = false;
      }
    },
  };
}
