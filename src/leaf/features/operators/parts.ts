import type { Platform } from "#leaf/platform/index.ts";
import type { ApiTokens } from "./api-tokens.ts";
import type { PinCheck } from "./pin-check.ts";
import type { Sessions } from "./sessions.ts";
import type { Providers } from "./sign-on/providers.ts";
import type { Staff } from "./staff.ts";

/** What this feature's routes work with. */
export interface Parts extends Platform {
  staff: Staff;
  sessions: Sessions;
  tokens: ApiTokens;
  checkPin: PinCheck;
  providers: Providers;
  recheckSockets: () => void;
}
