import { API_TOKEN_PREFIX, type Gate } from "#leaf/platform/access.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Platform } from "#leaf/platform/index.ts";
import { addApiTokenRoutes } from "./api-token-routes.ts";
import { createApiTokens } from "./api-tokens.ts";
import { deviceName } from "./devices.ts";
import { createFirstPin, type FirstPin } from "./first-pin.ts";
import { addLogInRoutes } from "./log-in.ts";
import { createPinCheck } from "./pin-check.ts";
import type { Secrets } from "./pins.ts";
import { resetPin } from "./reset-pin.ts";
import { createSessions } from "./sessions.ts";
import { createProviders } from "./sign-on/providers.ts";
import { addSignOnRoutes } from "./sign-on/routes.ts";
import { addStaffRoutes } from "./staff-routes.ts";
import { createStaff } from "./staff.ts";

export type { FirstPin } from "./first-pin.ts";
export { hashPin, isRightPin, randomPassphrase, randomPin } from "./pins.ts";
export { resetPin };

export interface Operators {
  gate: Gate;
  nameOf: (operatorId: string | null) => string | null;
  deviceNameOf: (deviceId: string | null) => string | null;
  firstPin: FirstPin;
  /** Gives the first admin these, and returns their name. */
  resetPin: (secrets: Secrets) => Promise<string>;
  addRoutes: (router: Router, recheckSockets: () => void) => void;
}

export function createOperators(platform: Platform): Operators {
  const staff = createStaff(platform);
  const sessions = createSessions(platform);
  const tokens = createApiTokens(platform);

  return {
    gate: {
      sessionOf: async (token) =>
        token.startsWith(API_TOKEN_PREFIX) ? tokens.idOf(token) : sessions.sessionOf(token),
      actorOf: (id) => sessions.actorOf(id) ?? tokens.actorOf(id),
      admitsSite: tokens.hasSite,
    },
    nameOf(id) {
      if (id === null) return null;
      const token = tokens.find(id);
      // Marked, so that a token cannot pass for the operator whose name it was given.
      return token ? `${token.name} (API)` : staff.get(id).name;
    },
    deviceNameOf(id) {
      if (id === null) return null;
      const token = tokens.find(id);
      return token ? `API token ${token.ending}` : deviceName(platform.db, id);
    },
    firstPin: createFirstPin(platform, staff),
    resetPin: (secrets) => resetPin(platform, secrets),
    addRoutes(router, recheckSockets) {
      const parts = {
        ...{ ...platform, staff, sessions, tokens, recheckSockets },
        providers: createProviders(platform.db),
        checkPin: createPinCheck(platform.machine.monotonicMs),
      };
      for (const add of [addLogInRoutes, addStaffRoutes, addSignOnRoutes]) add(router, parts);
      addApiTokenRoutes(router, tokens, staff, recheckSockets);
    },
  };
}
