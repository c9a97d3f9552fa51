import { PlainError } from "#leaf/platform/plain-error.ts";
import { importPlayersCommand } from "./import/players.ts";
import { importTddCommand } from "./import/tdd.ts";

const kinds = new Map([
  ["players", importPlayersCommand],
  ["tdd", importTddCommand],
]);

export async function importCommand([kind = "", ...args]: string[]): Promise<void> {
  const command = kinds.get(kind);
  if (!command)
    throw new PlainError("Say what to import, as in felt import players FILE or felt import tdd PATH.");
  await command(args);
}
