import type { VNode } from "preact";
import { Fit } from "../parts/fit.tsx";
import { Footer } from "../parts/footer.tsx";
import { Logo } from "../parts/logo.tsx";
import type { Backdrop } from "./scene.ts";

export function Idle({ backdrop, notice }: { backdrop: Backdrop; notice: string }): VNode {
  const { venue, formats, messages, link, wallMs } = backdrop;
  // A code is of no use until the venue can hear the screen again.
  const code = link.state !== "offline" && backdrop.code;
  return (
    <div class={code ? "screen idle is-unpaired" : "screen idle"}>
      <main>
        <div class="poster">
          <Logo scene={backdrop} />
          <Fit class="poster-name" text={venue.name} isName />
          <div class="rule" />
          <Fit class="timer" text={formats.time(wallMs)} />
          <Fit class="poster-line" text={formats.date(wallMs)} />
        </div>
        {code && (
          <section class="card pairing-card">
            <Fit class="heading" text={messages.pairingTitle} />
            <Fit class="pairing-code" text={code} />
            <p>{messages.pairingHelp}</p>
          </section>
        )}
      </main>
      <Footer scene={backdrop} notice={notice} hasOwn={["code"]} />
    </div>
  );
}
