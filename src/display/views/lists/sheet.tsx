import type { ComponentChildren, VNode } from "preact";
import { joined } from "#client/messages/joined.ts";
import { isBetweenStages } from "#client/progress/stage.ts";
import { Fit } from "../../parts/fit.tsx";
import { footerOf } from "../board/footer.ts";
import { Frame } from "../frame.tsx";
import type { Backdrop, Scene } from "../scene.ts";
import { Strip } from "./strip.tsx";

interface Props {
  scene: Backdrop | Scene;
  heading: string;
  /** Under the heading, before the page number. */
  part?: string;
  page?: { index: number; count: number };
  /** In place of the tournament's news in the footer. */
  notice?: string | false;
  /** It is about the venue, and names a tournament only while that is in play. */
  isGeneral?: boolean;
  /** Every clock is on show already, so it needs no strip. */
  showsClocks?: boolean;
  children: ComponentChildren;
}

function isInPlay({ tournament }: Scene): boolean {
  const { phase } = tournament;
  return (
    phase !== "registration" && phase !== "completed" && phase !== "cancelled" && !isBetweenStages(tournament)
  );
}

/** What every view but the clock is drawn on: a heading, its page, and the strip. */
export function Sheet(props: Props): VNode {
  const { scene, heading, part, page, notice, isGeneral, showsClocks, children } = props;
  const { messages, formats, wallMs } = scene;
  const followed = "tournament" in scene ? scene : undefined;
  const inPlay = followed && !showsClocks && isInPlay(followed) ? followed : undefined;
  const named = isGeneral ? inPlay : followed;
  const footer = named && named.tournament.phase !== "completed" ? footerOf(named) : undefined;
  const under = joined(part, page && page.count > 1 && messages.lists.page(page.index + 1, page.count));
  return (
    <Frame
      scene={scene}
      state={inPlay?.moment.isOnBreak ? "lists is-break" : "lists"}
      title={named ? named.tournament.name : formats.date(wallMs)}
      {...footer}
      hasOwn={[scene.view === "welcome" && "qr"]}
      notice={notice || footer?.notice}
    >
      <div class={`sheet sheet-${scene.view}`}>
        {(heading || inPlay) && (
          <div class="sheet-head">
            <div class="sheet-title">
              <Fit class="sheet-heading" text={heading} isName />
              <Fit class="label" text={under} isName />
            </div>
            {inPlay && <Strip {...inPlay} />}
          </div>
        )}
        <div class="sheet-body">{children}</div>
      </div>
    </Frame>
  );
}

export function Empty({ text, help = "" }: { text: string; help?: string }): VNode {
  return (
    <div class="empty">
      <div class="empty-chip" />
      <Fit class="empty-text" text={text} />
      <Fit class="empty-help" text={help} />
    </div>
  );
}

/** In place of a list that has not come. Online it is a moment away, and words would only flash. */
export function Awaited({ link, messages }: Backdrop): VNode | null {
  return link.state === "offline" ? <Empty text={messages.connecting} /> : null;
}

/** In place of a tournament's list of names, when there are none. */
export function NoNames({ scene, text, help }: { scene: Scene; text: string; help?: string }): VNode {
  const { lists } = scene.messages;
  return scene.tournament.isCountsOnly ? (
    <Empty text={lists.noNames} help={lists.playersLeft(scene.formats.number(scene.tournament.remaining))} />
  ) : (
    <Empty text={text} help={help} />
  );
}
