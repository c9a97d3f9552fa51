import { fromStore } from "svelte/store";
import type { RoomTableView } from "#contract/room.ts";
import { live } from "#web/platform/index.ts";

/** The room's tables, live for as long as a screen reads them. Undefined until they arrive. */
export function followRoom(): { readonly tables: RoomTableView[] | undefined } {
  const view = fromStore(live.view("room/tables"));
  return {
    get tables() {
      return view.current?.items;
    },
  };
}
