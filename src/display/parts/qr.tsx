import type { VNode } from "preact";
import type { Show } from "../views/scene.ts";

/** In modules. The standard asks for four; phones read three, which leaves the code itself larger. */
const QUIET_ZONE = 3;

/** The way to the players' page: a square of 1em, black on white in every theme so that any camera reads it. */
export function Qr({ address }: { address: Show["playAddress"] }): VNode | null {
  if (!address) return null;
  const side = address.qr.size + 2 * QUIET_ZONE;
  return (
    <svg
      class="qr"
      viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`}
      role="img"
      aria-label={address.url}
    >
      <path d={address.qr.path} />
    </svg>
  );
}
