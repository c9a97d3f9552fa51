import { current } from "#web/features/tournament/index.ts";
import { resource, type Resource } from "#web/platform/index.ts";

const REFRESH_MS = 5000;
let changes = $state(0);

/** Call after a change to a drawer or the fund, so that everything on this device shows it at once. */
export function moneyMoved(): void {
  changes += 1;
}

/** Loads again with each sale in the tournament on screen, and every few seconds for other desks and events. */
export function followMoney<Value>(load: () => Promise<Value>): Resource<Value> {
  const followed = resource(() => {
    void [changes, current.tournament?.revision];
    return load();
  });
  $effect(() => {
    const timer = setInterval(() => {
      if (!document.hidden && !followed.isLoading) followed.reload();
    }, REFRESH_MS);
    return () => clearInterval(timer);
  });
  return followed;
}
