import { hash, randomBytes } from "node:crypto";
import { and, eq, sql } from "drizzle-orm";
import type { Database } from "#leaf/platform/storage/database.ts";
import { prepared } from "#leaf/platform/storage/prepared.ts";
import { devices } from "./tables.ts";

type Device = typeof devices.$inferSelect;

const byId = prepared((db) =>
  db
    .select()
    .from(devices)
    .where(eq(devices.id, sql.placeholder("id")))
    .prepare(),
);

export function newDeviceKey(): string {
  return randomBytes(24).toString("base64url");
}

export function deviceIdOf(deviceKey: string): string {
  return hash("sha256", deviceKey, "hex").slice(0, 32);
}

export function findDevice(db: Database, id: string, operatorId: string): Device | undefined {
  return db
    .select()
    .from(devices)
    .where(and(eq(devices.id, id), eq(devices.operatorId, operatorId)))
    .get();
}

/** The audit trail shows a kind of device and a short tag, which tells two phones apart. */
export function rememberDevice(db: Database, device: Omit<Device, "name">, userAgent = ""): void {
  const kind =
    ["iPhone", "iPad", "Android", "Windows", "Mac", "CrOS", "Linux"].find((name) =>
      userAgent.includes(name),
    ) ?? "Program";
  db.insert(devices)
    .values({ ...device, name: `${kind} ${device.id.slice(0, 4)}` })
    .onConflictDoUpdate({
      target: [devices.id, devices.operatorId],
      set: { isTrusted: sql`is_trusted OR excluded.is_trusted` },
    })
    .run();
}

export function deviceName(db: Database, id: string): string | null {
  return byId(db).get({ id })?.name ?? null;
}
