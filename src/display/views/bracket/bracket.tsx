import type { VNode } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { stageName } from "#client/progress/stage.ts";
import type { PublicMatch } from "#contract/formats.ts";
import { Page } from "../../parts/fit.tsx";
import { isPortrait } from "../lists/listing.tsx";
import { pageAt, turnAt, useList } from "../lists/paged.ts";
import { LEAST_ROWS, TABLES_PER_PAGE } from "../lists/seating.tsx";
import { Awaited, Empty, Sheet } from "../lists/sheet.tsx";
import type { Scene } from "../scene.ts";
import { bracketPages } from "./pages.ts";
import { Table } from "./table.tsx";
import { Tree } from "./tree.tsx";

interface Props {
  scene: Scene;
  matches: readonly PublicMatch[];
  current: number;
}

function HeadsUp({ scene, matches, current }: Props): VNode {
  // It is drawn again as soon as the screen is turned.
  useContext(Page);
  const depth = isPortrait() ? 3 : 4;
  const pages = useMemo(() => bracketPages(matches, current, depth), [matches, current, depth]);
  const page = { index: turnAt(pages.length, scene), count: pages.length };
  return (
    <Sheet scene={scene} heading={scene.messages.format.bracket} page={page}>
      <Tree columns={pages[page.index] ?? []} scene={scene} />
    </Sheet>
  );
}

function Shootout({ scene, matches, current }: Props): VNode {
  const page = pageAt(
    matches.filter(({ round }) => round === current),
    TABLES_PER_PAGE,
    scene,
  );
  const rows = Math.max(LEAST_ROWS, ...page.rows.map(({ players }) => players.length));
  return (
    <Sheet scene={scene} heading={scene.messages.format.shootout} part={stageName(scene)} page={page}>
      <div class={`cards tables-${Math.min(page.total, TABLES_PER_PAGE)}`}>
        {page.rows.map((match) => (
          <Table key={match.number} match={match} rows={rows} scene={scene} />
        ))}
      </div>
    </Sheet>
  );
}

/** A heads-up's bracket, or the tables of a shootout's round. */
export function Bracket(scene: Scene): VNode {
  const { kind, rounds } = scene.tournament.format;
  const words = scene.messages.format;
  const current = rounds?.current ?? 0;
  const matches = useList(scene, "matches", current > 0 && {});
  const View = kind === "headsUp" ? HeadsUp : Shootout;
  if (matches?.length) return <View scene={scene} matches={matches} current={current} />;
  return (
    <Sheet scene={scene} heading={kind === "shootout" ? words.shootout : words.bracket}>
      {current > 0 ? <Awaited {...scene} /> : <Empty text={rounds ? words.drawToCome : words.noBracket} />}
    </Sheet>
  );
}
