import type { Order, ScreenRecord } from "#contract/screens.ts";
import { api } from "#web/platform/index.ts";
import { toast } from "#web/ui/index.ts";

const underWay: Record<Order["kind"], string> = {
  identify: "is showing its name",
  testSound: "was told to chime",
  reload: "is reloading",
  reboot: "is rebooting",
};

export async function order({ id, name }: ScreenRecord, kind: Order["kind"]): Promise<void> {
  await api.call("POST /screens/{id}/orders", { id, body: { kind } });
  toast.success(`${name} ${underWay[kind]}`);
}
