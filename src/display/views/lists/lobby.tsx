import type { VNode } from "preact";
import { isTonight, offersOf } from "#client/offers.ts";
import type { LevelView } from "#contract/tournaments.ts";
import { useStore } from "../../hooks.ts";
import type { Backdrop } from "../scene.ts";
import { isPortrait } from "./listing.tsx";
import { PlayingCard, WaitingCard } from "./lobby-card.tsx";
import { pageAt } from "./paged.ts";
import { Awaited, Empty, Sheet } from "./sheet.tsx";

const schedules = new Map<string, readonly LevelView[]>();

export function Lobby(backdrop: Backdrop): VNode {
  const { lists } = backdrop.messages;
  const lobby = useStore(backdrop.live.view("lobby"));
  const dates = useStore(backdrop.live.view("lobby/dates"));
  if (lobby)
    for (const id of Array.from(schedules.keys()))
      if (!lobby.items.some((item) => item.id === id)) schedules.delete(id);
  const items = offersOf(lobby?.items ?? [], dates?.items ?? []).filter((item) =>
    isTonight(item, backdrop.wallMs),
  );
  const perPage = Math.min(items.length, isPortrait() ? 3 : 6) || 1;
  const page = pageAt(items, perPage, backdrop);
  return (
    <Sheet
      scene={backdrop}
      heading={lists.lobby}
      page={page}
      isGeneral
      showsClocks={items.length > 0 && page.count === 1}
    >
      {!lobby || !dates ? (
        <Awaited {...backdrop} />
      ) : items.length === 0 ? (
        <Empty text={lists.noTournaments} help={lists.askAtDesk} />
      ) : (
        <div class={`cards lobby-${perPage}`}>
          {page.rows.map((item) =>
            "clock" in item && item.phase !== "registration" ? (
              <PlayingCard key={item.id} item={item} scene={backdrop} schedules={schedules} />
            ) : (
              <WaitingCard key={item.id} item={item} scene={backdrop} />
            ),
          )}
        </div>
      )}
    </Sheet>
  );
}
