import type { Departure, Return } from "#contract/sign-on.ts";
import { stored } from "./stored.svelte.ts";

// Not the tab's storage: on a phone, an authenticator app may come back in another tab.
const away = stored<{ ticket: string; path: string } | null>("signingOn", null);

/** Stays busy for a while, as the page is about to go. */
export async function leaveForProvider({ url, ticket }: Departure, path: string): Promise<void> {
  away.current = { ticket, path };
  location.assign(url);
  await new Promise((resolve) => setTimeout(resolve, 3000));
}

/** Hands in the provider's answer, once, and returns the path that the browser left from. */
export async function returnFromProvider(finish: (body: Return) => Promise<void>): Promise<string> {
  const left = away.current;
  away.current = null;
  if (!left) throw new Error("This sign-on is over, or began in another browser. Try again.");
  await finish({ ticket: left.ticket, query: location.search.slice(1) });
  // Two slashes would lead to another site.
  return left.path.replace(/^[/\\]+/, "/");
}
