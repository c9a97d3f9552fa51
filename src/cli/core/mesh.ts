import { parseArgs } from "node:util";
import type { MeshReport } from "#contract/core/mesh-admin.ts";
import { JOIN_CODE_MINUTES } from "#contract/core/mesh.ts";
import { createDeliveries } from "#core/features/deliveries/index.ts";
import { makeCoreCode, passInTurn, scopeOf, type Scope } from "#core/features/mesh/index.ts";
import { openPlatform } from "#core/platform/index.ts";
import { readKeyring } from "#core/platform/keys/keyring.ts";
import { counted } from "#domain/words.ts";
import { PlainError } from "#leaf/platform/plain-error.ts";
import { release } from "../release.ts";
import { meshOf } from "./mesh-settings.ts";
import { coreDirOf, serverUrlOf } from "./settings.ts";

/** Names come from venues and from Netbird, and must not steer the terminal. */
const say = (line: string): void => console.log(line.replace(/\p{Cc}/gu, " "));

function sayWarnings({ warnings }: MeshReport): void {
  for (const { isUnsafe, title, manualStep } of warnings) {
    say("");
    say(`${isUnsafe ? "Unsafe" : "By hand"}: ${title}.`);
    say(`  ${manualStep}`);
  }
}

async function plan(scope: Scope): Promise<void> {
  const report = await passInTurn(scope, { takes: () => false });
  for (const { reason, sentence } of report.steps) say(`${reason.padEnd(8)} ${sentence}`);
  say(
    report.steps.length > 0
      ? `${counted(report.steps.length, "step")}. A running Core makes each change by itself; felt core mesh apply takes them all.`
      : "Netbird is as Core wants it.",
  );
  sayWarnings(report);
}

async function apply(scope: Scope): Promise<void> {
  const report = await passInTurn(scope, {
    takes: () => true,
    onStep: (sentence, fault) => say(fault ? `failed   ${sentence}. ${fault}` : `done     ${sentence}`),
  });
  if (report.steps.length === 0) say("Netbird is as Core wants it.");
  sayWarnings(report);
  if (report.steps.length > 0)
    throw new PlainError(
      `${counted(report.steps.length, "step is", "steps are")} left. It is safe to run this again.`,
    );
}

async function code(scope: Scope): Promise<void> {
  await passInTurn(scope, { takes: ({ reason, ownerId }) => reason === "change" && ownerId === null });
  say((await makeCoreCode(scope)).code);
  console.error(
    `It works once, within ${JOIN_CODE_MINUTES} minutes: run sudo felt-mesh join on Core's machine, and paste it.`,
  );
}

const actions = new Map([
  ["plan", plan],
  ["apply", apply],
  ["code", code],
]);

export async function meshCommand(args: string[]): Promise<void> {
  const { env } = process;
  const action = actions.get(parseArgs({ args, allowPositionals: true }).positionals.join(" "));
  if (!action) throw new PlainError("felt core mesh takes plan, apply or code.");
  const settings = meshOf(env);
  if (!settings) throw new PlainError("Core has no mesh. Set CORE_NETBIRD_URL and CORE_NETBIRD_TOKEN.");
  const platform = await openPlatform({
    ...{ databaseUrl: serverUrlOf(env, "databaseUrl"), keyring: readKeyring(coreDirOf(env)) },
    // It neither listens nor nudges, and prints its faults itself.
    ...{ natsUrl: "", urls: { pages: "", link: "", broker: "" }, onError: () => undefined },
    version: release.version,
  });
  await action(scopeOf({ ...platform, deliveries: createDeliveries(platform) }, settings)).finally(
    platform.close,
  );
}
