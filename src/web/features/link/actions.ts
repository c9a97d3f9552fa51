import type { CoreView } from "#contract/link.ts";
import { formatNumber, unhurried } from "#web/platform/index.ts";
import { ConfirmSheet, sheets, toast } from "#web/ui/index.ts";

// These wait for Core, which may be far away, so they are not given up on as soon as other calls.

export const changes = (count: number): string =>
  `${formatNumber(count)} ${count === 1 ? "change" : "changes"}`;

export async function rotateKeys(): Promise<void> {
  await unhurried.call("POST /core/keys/rotate");
  toast.success("This venue has new keys");
}

export function askToTakeOver(): void {
  sheets.open(ConfirmSheet, {
    title: "Make this box the one that counts?",
    detail:
      "Core will count what this box holds. Whatever it has only from the other box is set aside, and listed here. Switch the other box off first.",
    action: { label: "Take over", tone: "danger", run: () => unhurried.call("POST /core/take-over") },
  });
}

export function askToLeave({ behind }: CoreView): void {
  const unsent = behind.events > 0 ? ` Core still lacks ${changes(behind.events)}.` : "";
  sheets.open(ConfirmSheet, {
    title: "Leave Core?",
    detail: `This box keeps its tournaments and players, and sends nothing more. What Core has been sent stays there, and joining again takes a new code.${unsent}`,
    action: { label: "Leave", tone: "danger", run: () => unhurried.call("POST /core/leave") },
  });
}
