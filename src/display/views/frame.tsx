import type { ComponentChildren, VNode } from "preact";
import { Fit } from "../parts/fit.tsx";
import { Footer, type FooterProps } from "../parts/footer.tsx";
import { Logo } from "../parts/logo.tsx";
import { shows } from "../parts/shows.ts";
import type { Backdrop, Scene } from "./scene.ts";

interface Props extends FooterProps {
  scene: Backdrop | Scene;
  /** The tournament's name, unless another is given. */
  title?: string;
  /** Class names for the whole screen. */
  state: string;
  children: ComponentChildren;
}

/** The header and footer around every view. */
export function Frame(props: Props): VNode {
  const { scene, title, state, children } = props;
  const { venue, formats, wallMs } = scene;
  return (
    <div class={`screen ${state}`}>
      <header>
        <div class="brand">
          <Logo scene={scene}>
            <Fit class="venue" text={venue.name} isName />
          </Logo>
        </div>
        <Fit class="title" text={title ?? ("tournament" in scene ? scene.tournament.name : "")} isName />
        <Fit class="time-of-day" text={shows(scene, "timeOfDay") ? formats.time(wallMs) : ""} />
      </header>
      <main>{children}</main>
      <Footer {...props} />
    </div>
  );
}
