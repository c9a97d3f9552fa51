import type { VNode } from "preact";
import type { SponsorView } from "#contract/themes.ts";
import type { Backdrop } from "../views/scene.ts";
import { Fit } from "./fit.tsx";
import { Picture } from "./picture.tsx";

const TURN_MS = 10_000;

/** Whose turn it is, by the server's time. */
export function Sponsor({ among, scene }: { among: SponsorView[]; scene: Backdrop }): VNode | null {
  const sponsor = among[Math.floor(scene.nowMs / TURN_MS) % among.length];
  if (!sponsor) return null;
  const { id, name, imageId } = sponsor;
  return (
    <div key={id} class="sponsor">
      <Picture id={imageId} class="sponsor-picture" alt={name} isOnline={scene.link.state === "online"}>
        <Fit class="sponsor-name" text={name} least={0.6} isName />
      </Picture>
    </div>
  );
}
