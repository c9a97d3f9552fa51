import type { VNode } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { Fit, Page } from "../../parts/fit.tsx";
import { Logo } from "../../parts/logo.tsx";
import { Qr } from "../../parts/qr.tsx";
import type { Backdrop, Scene } from "../scene.ts";
import { Sheet } from "./sheet.tsx";

const LARGEST_REM = 1.4;
/** At which the message, 0.44 of the headline, is the smallest text that a TV shows. */
const SMALLEST_REM = 0.64;
const STEP_REM = 0.04;

/** The only text that wraps: as large as its box allows, with words kept whole where they can be. */
function Greeting({ headline, message, room }: { headline: string; message: string; room: string }): VNode {
  const box = useRef<HTMLDivElement>(null);
  const look = useContext(Page);
  useLayoutEffect(() => {
    const words = box.current;
    const outer = words?.parentElement;
    if (!words || !outer) return;
    const isTooWide = (): boolean => words.scrollWidth > words.clientWidth;
    words.style.overflowWrap = "";
    for (let rem = LARGEST_REM; rem > SMALLEST_REM - STEP_REM / 2; rem -= STEP_REM) {
      words.style.fontSize = `${rem}rem`;
      if (words.offsetHeight <= outer.clientHeight && !isTooWide()) return;
    }
    words.style.overflowWrap = "break-word";
  }, [headline, message, room, look]);
  return (
    <div ref={box} class="greeting-words">
      <div class="greeting-headline">{headline}</div>
      {message && <div class="greeting-message">{message}</div>}
    </div>
  );
}

export function Welcome(backdrop: Backdrop | Scene): VNode {
  const { settings, theme, venue, playAddress, messages } = backdrop;
  const { headline, message } = settings.welcome;
  const phase = "tournament" in backdrop ? backdrop.tournament.phase : "";
  return (
    <Sheet scene={backdrop} heading="" isGeneral>
      <div class="greeting">
        {theme.logoId && (
          <div class="greeting-logo">
            <Logo scene={backdrop} />
          </div>
        )}
        <div class="greeting-room">
          <Greeting
            headline={headline || messages.lists.welcome}
            message={message || (headline ? "" : venue.name)}
            room={[theme.logoId, playAddress?.url, phase].join()}
          />
        </div>
      </div>
      {playAddress && (
        <div class="welcome-code">
          <Qr address={playAddress} />
          <Fit class="invitation-text" text={messages.lists.scan} />
          <Fit class="small" text={playAddress.url.replace(/^https?:\/\//, "")} isName />
        </div>
      )}
    </Sheet>
  );
}
