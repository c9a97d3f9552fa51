import type { LogInView } from "#contract/operators.ts";
import { pageOfList } from "#leaf/platform/http/paging.ts";
import { Problem } from "#leaf/platform/http/problem.ts";
import type { Request, Router } from "#leaf/platform/http/router.ts";
import { deviceIdOf, findDevice, newDeviceKey, rememberDevice } from "./devices.ts";
import type { Parts } from "./parts.ts";
import { requireOwnPin } from "./pin-check.ts";
import { hashPassphrase, hashPin } from "./pins.ts";
import { operatorView } from "./staff.ts";

const needsPassphrase = (): Problem =>
  new Problem(
    401,
    "passphrase_required",
    "From outside the venue, a PIN is not enough on a new device. Give your passphrase too.",
  );

export function addLogInRoutes(router: Router, parts: Parts): void {
  const { db, checkPin, staff, sessions, tokens, providers, isOutside, recheckSockets } = parts;

  async function logIn(request: Request<"POST /auth/login">): Promise<LogInView> {
    const { body, address, headers } = request;
    const named = staff.find(body.operator);
    const operator = named?.isDisabled ? undefined : named;
    const deviceKey = body.deviceKey ?? newDeviceKey();
    const deviceId = deviceIdOf(deviceKey);
    const device = operator && findDevice(db, deviceId, operator.id);
    const isStranger = !device?.isTrusted && isOutside(request);
    // Before the name or the PIN is looked at, so that neither can be guessed by itself.
    if (isStranger && body.passphrase === undefined) throw needsPassphrase();
    const given = isStranger ? "name, PIN and passphrase" : "name and PIN";
    const wrongPin = new Problem(401, "wrong_pin", `That ${given} do not match.`);
    if (!operator && !isStranger) throw wrongPin;
    const isRight = await checkPin(
      operator,
      { pin: body.pin, passphrase: isStranger ? body.passphrase : undefined },
      { device: device ? deviceId : address, isKnownDevice: device !== undefined },
    );
    if (!operator || !isRight) throw wrongPin;
    // Either may have been changed, or the operator disabled, while they were being checked.
    const current = staff.get(operator.id);
    const isSame = current.pinHash === operator.pinHash && current.passphraseHash === operator.passphraseHash;
    if (current.isDisabled || !isSame) throw wrongPin;
    const alongside = (): void => {
      rememberDevice(
        db,
        { id: deviceId, operatorId: operator.id, isTrusted: isStranger },
        headers["user-agent"],
      );
    };
    const token = await sessions.open({ operatorId: operator.id, deviceId }, { alongside });
    return { token, deviceKey, operator: operatorView(current) };
  }

  router.answer("GET /auth/ways", (request) => ({
    isOutside: isOutside(request),
    providerName: providers.get()?.name ?? null,
  }));

  router.answer("GET /auth/operators", (request) =>
    pageOfList(
      isOutside(request) ? [] : staff.all().filter(({ isDisabled, pinHash }) => !isDisabled && pinHash),
      request.query,
      ({ id, name }) => ({ id, name }),
    ),
  );

  router.answer("POST /auth/login", logIn);

  router.command("POST /auth/logout", ({ actor }, change) => {
    sessions.end(actor.sessionId);
    change.append({ stream: `operator:${actor.operatorId}`, type: "loggedOut", payload: {} });
    change.afterCommit(recheckSockets);
    return {};
  });

  router.answer("GET /auth/me", ({ actor }) => {
    const id = actor?.operatorId ?? "";
    const token = tokens.find(id);
    const nothing = { isDisabled: false, pinHash: null, passphraseHash: null, account: null };
    return operatorView(token ? { id, name: token.name, role: token.role, ...nothing } : staff.get(id));
  });

  router.commandAfter(
    "POST /auth/pin",
    ({ actor, body }) => requireOwnPin(parts, actor, body.pin).then(() => hashPin(body.newPin)),
    ({ actor }, change, pinHash) => {
      staff.update(change, actor.operatorId, { pinHash }, actor);
      change.afterCommit(recheckSockets);
      return {};
    },
  );

  router.commandAfter(
    "POST /auth/passphrase",
    async ({ actor, body: { pin, passphrase } }) => {
      await requireOwnPin(parts, actor, pin);
      return passphrase && hashPassphrase(passphrase);
    },
    ({ actor }, change, passphraseHash) => {
      staff.update(change, actor.operatorId, { passphraseHash }, actor);
      change.afterCommit(recheckSockets);
      return {};
    },
  );
}
