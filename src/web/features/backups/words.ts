import type { BackupProgress, BackupReason, PlaceTarget, Retention } from "#contract/backups.ts";
import { venue } from "#web/platform/index.ts";

export const REASONS: Record<BackupReason, string> = {
  daily: "Daily",
  tournament: "After a tournament",
  manual: "By hand",
  upgrade: "Before an upgrade",
  replaced: "Replaced by a restore",
  restored: "After a restore",
  erasure: "After an erasure",
};

export const STEPS: Record<BackupProgress["step"], string> = {
  waiting: "Starting shortly",
  copying: "Copying",
  checking: "Checking every byte",
  replaying: "Replaying every tournament",
};

export function whereIs(target: PlaceTarget): string {
  if (target.kind === "folder") return target.path;
  return [new URL(target.endpoint).host, target.bucket, target.prefix].filter(Boolean).join("/");
}

export function kept({ latest, days, months }: Retention): string {
  return [`${latest} latest`, days > 0 && `${days} daily`, months > 0 && `${months} monthly`]
    .filter(Boolean)
    .join(", ");
}

export const ownPlace = (): string => (venue.current.isHosted ? "The host" : "This box");
