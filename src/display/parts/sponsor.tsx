import type { VNode } from "preact";
import type { SponsorView } from "#contract/themes.ts";
import type { Backdrop } from "../views/scene.ts";
import { Fit } from "./fit.tsx";
import { Picture } from "./picture.tsx";

const TURN_MS = 10_000;
const ROOMS = { footer: { width: 5, height: 1.7 }, advert: { width: 10, height: 7.1 } };

interface Props {
  among: SponsorView[];
  scene: Backdrop;
  place: keyof typeof ROOMS;
}

/** Whose turn it is, by the server's time. */
export function Sponsor({ among, scene, place }: Props): VNode | null {
  const sponsor = among[Math.floor(scene.nowMs / TURN_MS) % among.length];
  if (!sponsor) return null;
  const { id, name, imageId } = sponsor;
  return (
    <div key={id} class="sponsor">
      <Picture
        id={imageId}
        class="sponsor-picture"
        alt={name}
        room={ROOMS[place]}
        isOnline={scene.link.state === "online"}
      >
        <Fit class="sponsor-name" text={name} least={0.6} isName />
      </Picture>
    </div>
  );
}
