import { createHash, randomBytes } from "node:crypto";
import { and, eq } from "drizzle-orm";
import type { Database } from "#leaf/platform/storage/database.ts";
import { devices } from "./tables.ts";

export function newDeviceKey(): string {
  return randomBytes(24).toString("base64url");
}

export function deviceIdOf(deviceKey: string): string {
  return createHash("sha256").update(deviceKey).digest("hex").slice(0, 32);
}

export function isKnownDevice(db: Database, id: string, operatorId: string): boolean {
  return (
    db
      .select()
      .from(devices)
      .where(and(eq(devices.id, id), eq(devices.operatorId, operatorId)))
      .get() !== undefined
  );
}

/** The audit trail shows a kind of device and a short tag, which tells two phones apart. */
export function rememberDevice(db: Database, id: string, operatorId: string, userAgent = ""): void {
  const kind =
    ["iPhone", "iPad", "Android", "Windows", "Mac", "CrOS", "Linux"].find((name) =>
      userAgent.includes(name),
    ) ?? "Program";
  db.insert(devices)
    .values({ id, operatorId, name: `${kind} ${id.slice(0, 4)}` })
    .onConflictDoNothing()
    .run();
}

export function deviceName(db: Database, id: string): string | null {
  return db.select().from(devices).where(eq(devices.id, id)).get()?.name ?? null;
}
