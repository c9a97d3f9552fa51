import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import { pinSchema } from "#contract/operators.ts";
import { randomPassphrase, randomPin, resetPin } from "#leaf/features/operators/index.ts";
import { createChanges } from "#leaf/platform/journal/change.ts";
import { thisMachine } from "#leaf/platform/machine.ts";
import { PlainError } from "#leaf/platform/plain-error.ts";
import { databaseFile, explainStorageError } from "#leaf/platform/storage/data-folder.ts";
import { openDatabase } from "#leaf/platform/storage/database.ts";
import { dataDirOf } from "./environment.ts";

/** Takes no lock on the folder, so it also works while Felt serves. */
export async function resetPinCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    options: { pin: { type: "string" }, passphrase: { type: "boolean" } },
    allowPositionals: true,
  });
  const { pin = randomPin() } = values;
  const passphrase = values.passphrase ? randomPassphrase() : undefined;
  const dataDir = dataDirOf(process.env);
  if (!pinSchema.safeParse(pin).success) throw new PlainError("A PIN is 4 to 6 digits.");
  if (!existsSync(databaseFile(dataDir)))
    throw new PlainError(`There is no venue in ${dataDir}; set DATA_DIR to its data folder.`);
  try {
    const db = openDatabase(dataDir);
    const machine = thisMachine();
    const name = await resetPin(
      { db, machine, changes: createChanges(db, machine, console.error) },
      { pin, passphrase },
      positionals.join(" ") || undefined,
    ).finally(() => db.$client.close());
    console.log(`The PIN for ${name} is now ${pin}`);
    if (passphrase) console.log(`Their passphrase is now ${passphrase}`);
  } catch (error) {
    throw explainStorageError(error, dataDir);
  }
}
