import { refuseField } from "#domain/refusal.ts";
import { pageOfList } from "#leaf/platform/http/paging.ts";
import { Problem } from "#leaf/platform/http/problem.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { ApiTokens } from "./api-tokens.ts";
import { deviceIdOf, isKnownDevice, newDeviceKey, rememberDevice } from "./devices.ts";
import { createPinCheck } from "./pin-check.ts";
import { hashPin } from "./pins.ts";
import type { Sessions } from "./sessions.ts";
import { operatorView, type Staff } from "./staff.ts";

export function addOperatorRoutes(
  router: Router,
  { db, machine }: Platform,
  staff: Staff,
  sessions: Sessions,
  tokens: ApiTokens,
  recheckSockets: () => void,
): void {
  const checkPin = createPinCheck(machine.monotonicMs);
  const wrongPin = (): Problem => new Problem(401, "wrong_pin", "That name and PIN do not match.");

  router.answer("GET /auth/operators", ({ query }) =>
    pageOfList(
      staff.all().filter((operator) => !operator.isDisabled),
      query,
      ({ id, name }) => ({ id, name }),
    ),
  );

  router.answer("POST /auth/login", async ({ body, address, headers }) => {
    const operator = staff.find(body.operator);
    if (!operator || operator.isDisabled) throw wrongPin();
    const deviceKey = body.deviceKey ?? newDeviceKey();
    const deviceId = deviceIdOf(deviceKey);
    const isKnown = isKnownDevice(db, deviceId, operator.id);
    const isRight = await checkPin(operator, body.pin, {
      device: isKnown ? deviceId : address,
      isKnownDevice: isKnown,
    });
    // The PIN may have been changed, or the operator disabled, while it was being checked.
    const current = staff.get(operator.id);
    if (!isRight || current.isDisabled || current.pinHash !== operator.pinHash) throw wrongPin();
    rememberDevice(db, deviceId, operator.id, headers["user-agent"]);
    return {
      token: await sessions.open({ operatorId: operator.id, deviceId }),
      deviceKey,
      operator: operatorView(current),
    };
  });

  router.command("POST /auth/logout", ({ actor }, change) => {
    sessions.end(actor.sessionId);
    change.append({ stream: `operator:${actor.operatorId}`, type: "loggedOut", payload: {} });
    change.afterCommit(recheckSockets);
    return {};
  });

  router.answer("GET /auth/me", ({ actor }) => {
    const id = actor?.operatorId ?? "";
    const token = tokens.find(id);
    return token
      ? { id, name: token.name, role: token.role, isDisabled: false }
      : operatorView(staff.get(id));
  });

  router.commandAfter(
    "POST /auth/pin",
    async ({ actor, body }) => {
      const isRight = await checkPin(staff.get(actor.operatorId), body.pin, {
        device: actor.deviceId,
        isKnownDevice: true,
      });
      return isRight ? hashPin(body.newPin) : refuseField("pin", "That is not your current PIN.");
    },
    ({ actor }, change, pinHash) => {
      staff.update(change, actor.operatorId, { pinHash }, actor.sessionId);
      change.afterCommit(recheckSockets);
      return {};
    },
  );

  router.answer("GET /operators", ({ query }) => pageOfList(staff.all(), query, operatorView));

  router.commandAfter(
    "POST /operators",
    ({ body }) => hashPin(body.pin),
    ({ body: { name, role } }, change, pinHash) => operatorView(staff.add(change, { name, role, pinHash })),
  );

  router.commandAfter(
    "PATCH /operators/{id}",
    async ({ body: { pin, ...fields } }) =>
      pin === undefined ? fields : { ...fields, pinHash: await hashPin(pin) },
    ({ params, actor }, change, fields) => {
      change.afterCommit(recheckSockets);
      return operatorView(
        staff.update(change, params.id, fields, fields.isDisabled ? undefined : actor.sessionId),
      );
    },
  );
}
