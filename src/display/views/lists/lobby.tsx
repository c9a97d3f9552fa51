import type { VNode } from "preact";
import type { LevelView } from "#contract/tournaments.ts";
import { useStore } from "../../hooks.ts";
import type { Backdrop } from "../scene.ts";
import { isPortrait } from "./listing.tsx";
import { LobbyCard } from "./lobby-card.tsx";
import { pageAt } from "./paged.ts";
import { Awaited, Empty, Sheet } from "./sheet.tsx";

/** A start further off than this belongs to the upcoming events. */
const SOON_MS = 18 * 3_600_000;

const schedules = new Map<string, readonly LevelView[]>();

export function Lobby(backdrop: Backdrop): VNode {
  const { lists } = backdrop.messages;
  const lobby = useStore(backdrop.live.view("lobby"));
  if (lobby)
    for (const id of Array.from(schedules.keys()))
      if (!lobby.items.some((item) => item.id === id)) schedules.delete(id);
  const items = (lobby?.items ?? []).filter(
    ({ phase, startsAt }) =>
      phase !== "registration" || !startsAt || Date.parse(startsAt) - backdrop.wallMs < SOON_MS,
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
      {!lobby ? (
        <Awaited {...backdrop} />
      ) : items.length === 0 ? (
        <Empty text={lists.noTournaments} help={lists.askAtDesk} />
      ) : (
        <div class={`cards lobby-${perPage}`}>
          {page.rows.map((item) => (
            <LobbyCard key={item.id} item={item} scene={backdrop} schedules={schedules} />
          ))}
        </div>
      )}
    </Sheet>
  );
}
