import { pinSchema } from "#contract/operators.ts";
import type { Gate } from "#leaf/platform/access.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Platform } from "#leaf/platform/index.ts";
import { PlainError } from "#leaf/platform/plain-error.ts";
import { deviceName } from "./devices.ts";
import { hashPin, randomPin } from "./pins.ts";
import { addOperatorRoutes } from "./routes.ts";
import { createSessions } from "./sessions.ts";
import { createStaff } from "./staff.ts";

export { randomPin } from "./pins.ts";
export { resetPin } from "./reset-pin.ts";

export interface Operators {
  gate: Gate;
  nameOf: (operatorId: string | null) => string | null;
  deviceNameOf: (deviceId: string | null) => string | null;
  /** On first start, makes `Admin` and returns the PIN. Later it does nothing. */
  ensureFirstAdmin: (pin?: string) => Promise<string | null>;
  addRoutes: (router: Router, recheckSockets: () => void) => void;
}

export function createOperators(platform: Platform): Operators {
  const staff = createStaff(platform);
  const sessions = createSessions(platform);

  return {
    gate: sessions,
    nameOf: (id) => (id === null ? null : staff.get(id).name),
    deviceNameOf: (id) => (id === null ? null : deviceName(platform.db, id)),
    async ensureFirstAdmin(pin = randomPin()) {
      if (staff.all().length > 0) return null;
      if (!pinSchema.safeParse(pin).success) throw new PlainError("FELT_ADMIN_PIN must be 4 to 6 digits.");
      const pinHash = await hashPin(pin);
      platform.changes.transact(null, (change) =>
        staff.add(change, { name: "Admin", role: "admin", pinHash }),
      );
      return pin;
    },
    addRoutes(router, recheckSockets) {
      addOperatorRoutes(router, platform, staff, sessions, recheckSockets);
    },
  };
}
