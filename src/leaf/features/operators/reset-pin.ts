import type { Platform } from "#leaf/platform/index.ts";
import { PlainError } from "#leaf/platform/plain-error.ts";
import { hashesOf, type Secrets } from "./pins.ts";
import { createStaff } from "./staff.ts";

/** For whoever has the box itself. With no name, it is the first admin's. Returns whose PIN it set. */
export async function resetPin(
  platform: Pick<Platform, "db" | "machine" | "changes">,
  secrets: Secrets,
  name?: string,
): Promise<string> {
  const staff = createStaff(platform);
  const operator =
    name === undefined
      ? staff.all().find(({ role, isDisabled }) => role === "admin" && !isDisabled)
      : staff.find(name);
  if (!operator) {
    const names = staff.all().map((each) => each.name);
    throw new PlainError(
      `There is no operator named ${name ?? "Admin"}; the operators are: ${names.join(", ") || "none yet"}.`,
    );
  }
  const hashes = await hashesOf(secrets);
  platform.changes.transact(null, (change) =>
    staff.update(change, operator.id, { ...hashes, isDisabled: false }),
  );
  return operator.name;
}
