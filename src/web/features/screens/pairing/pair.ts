import type { Sent } from "#contract/index.ts";
import { api } from "#web/platform/index.ts";
import { sheets, toast } from "#web/ui/index.ts";
import NameSheet from "../NameSheet.svelte";

export async function pair(body: Sent<"POST /screens", "body">): Promise<void> {
  const screen = await api.call("POST /screens", { body });
  const isUnnamed = body.name === undefined && body.replaces === undefined;
  toast.success(
    `Paired ${screen.name}`,
    isUnnamed ? { label: "Rename", run: () => sheets.open(NameSheet, { screen }) } : undefined,
  );
}
