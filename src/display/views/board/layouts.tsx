import type { VNode } from "preact";
import { isBetweenStages } from "#client/progress/stage.ts";
import { Fit } from "../../parts/fit.tsx";
import type { FooterProps } from "../../parts/footer.tsx";
import { shows } from "../../parts/shows.ts";
import { Sponsor } from "../../parts/sponsor.tsx";
import type { Scene } from "../scene.ts";
import { Counts } from "./counts.tsx";
import { countsOf, poolOf, type Figure } from "./figures.ts";
import { Finalists } from "./finalists.tsx";
import { Invitation } from "./invitation.tsx";
import { Moves } from "./moves.tsx";
import { Prizes } from "./prizes.tsx";
import { ShotClock } from "./shot-clock.tsx";

/** What stands around the centre column. */
export interface Layout {
  /** Class names for the whole screen. */
  name: string;
  first: VNode | undefined;
  second: VNode | undefined;
  /** Figures whose place a panel has taken. The footer carries them meanwhile. */
  displaced: Figure[];
  hasOwn?: FooterProps["hasOwn"];
}

/** What the room must see now. It goes before prizes and sponsors. */
function urgentOf(scene: Scene): VNode | undefined {
  const {
    tournament: { shotClock, isCountsOnly },
    moment: { shotClockLeftMs },
    players,
    messages,
  } = scene;
  if (shotClock && shotClockLeftMs !== null)
    return <ShotClock leftMs={shotClockLeftMs} seconds={shotClock.seconds} messages={messages} />;
  return players.moves.length > 0 && !isCountsOnly ? <Moves {...scene} /> : undefined;
}

function finalistsOf(scene: Scene): VNode | undefined {
  const {
    tournament: { isFinalTable, isCountsOnly },
    players: { finalTable },
  } = scene;
  return isFinalTable && finalTable && !isCountsOnly ? (
    <Finalists scene={scene} seats={finalTable.players} />
  ) : undefined;
}

function invitationOf(scene: Scene): VNode | undefined {
  const isShown = scene.tournament.phase === "registration" && scene.playAddress && shows(scene, "qr");
  return isShown ? <Invitation {...scene} /> : undefined;
}

function major(figures: Figure[]): Figure[] {
  return figures.filter(({ isMinor }) => !isMinor);
}

function board(scene: Scene): Layout {
  const [urgent, finalists, invitation] = [urgentOf(scene), finalistsOf(scene), invitationOf(scene)];
  const counts = countsOf(scene);
  return {
    name: "layout-board",
    first: finalists ?? (
      <Counts figures={counts} shape="side">
        {invitation}
      </Counts>
    ),
    second: urgent ?? <Prizes {...scene} />,
    displaced: finalists ? major(counts) : [],
    hasOwn: [!!invitation && "qr"],
  };
}

function bar(scene: Scene): Layout {
  const panel = urgentOf(scene) ?? finalistsOf(scene);
  const invitation = panel ? undefined : invitationOf(scene);
  const second = panel ?? (invitation && <section class="card side invites">{invitation}</section>);
  const figures = [...countsOf(scene), ...poolOf(scene)];
  return {
    name: second ? "layout-bar has-panel" : "layout-bar",
    first: <Counts figures={second ? major(figures) : figures} shape="strip" />,
    second,
    displaced: [],
    hasOwn: [!!invitation && "qr"],
  };
}

/** `roll` is a list of names that the room is looking for. */
export function layoutOf(scene: Scene, roll: VNode | undefined): Layout {
  const displaced = major([...countsOf(scene), ...poolOf(scene)]);
  const sponsors = scene.sponsors.filter(({ showsAtBreaks }) => showsAtBreaks);
  const isCalm = !urgentOf(scene);
  if (isCalm && roll) {
    const first = invitationOf(scene);
    const name = first ? "layout-seats has-invitation" : "layout-seats";
    return { name, first, second: roll, displaced, hasOwn: [!!first && "qr"] };
  }
  if (isCalm && scene.moment.isOnBreak && !isBetweenStages(scene.tournament) && sponsors.length > 0) {
    const second = (
      <section class="card wide advert">
        <Fit class="label" text={scene.messages.sponsoredBy} />
        <Sponsor among={sponsors} scene={scene} place="advert" />
      </section>
    );
    return { name: "layout-advert", first: undefined, second, displaced, hasOwn: ["sponsor"] };
  }
  return scene.settings.layout === "bar" ? bar(scene) : board(scene);
}
