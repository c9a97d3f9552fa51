import type { MeshPlace } from "#contract/mesh.ts";
import { unhurried } from "#web/platform/index.ts";
import { ConfirmSheet, sheets, toast } from "#web/ui/index.ts";
import JoinSheet from "./JoinSheet.svelte";

// These wait for Core, and Core for Netbird.

export async function check(): Promise<void> {
  await unhurried.call("POST /mesh/check");
  toast.success("Core has looked again");
}

export async function getCode(kind: "box" | "display", { boxName, box }: MeshPlace): Promise<void> {
  const { code, expiresAt } = await unhurried.call("POST /mesh/codes", { body: { kind } });
  if (code === null) throw new Error("The code was lost on its way. Ask for another.");
  const command = `sudo felt-mesh join${kind === "display" ? ` --box ${boxName}:${box.port}` : ""}`;
  sheets.open(JoinSheet, { kind, command, code, expiresAt });
}

export function askToRemoveBox(): void {
  sheets.open(ConfirmSheet, {
    title: "Take the box off the mesh?",
    detail:
      "Its addresses from outside stop working at once, also for you if you are using one. Play in the room and sync with Core go on. Joining again takes a new code, and a command on the box.",
    action: { label: "Take it off", tone: "danger", run: () => unhurried.call("DELETE /mesh/box") },
  });
}

export function askToRemoveDisplay({ id, name }: MeshPlace["displays"][number]): void {
  sheets.open(ConfirmSheet, {
    title: "Take this display off the mesh?",
    detail: `${name} will find Felt only on the box's own network. Joining again takes a new code, and a keyboard at the display.`,
    action: {
      label: "Remove",
      tone: "danger",
      run: () => unhurried.call("DELETE /mesh/displays/{id}", { id }),
    },
  });
}

export function askToRemoveDomain(name: string): void {
  const run = (): Promise<unknown> => unhurried.call("PUT /mesh/domain", { body: { name: null } });
  sheets.open(ConfirmSheet, {
    title: "Stop using this domain?",
    detail: `${name} will no longer lead here, so delete its records too. The address that Core gave you goes on working.`,
    action: { label: "Remove", tone: "danger", run },
  });
}
