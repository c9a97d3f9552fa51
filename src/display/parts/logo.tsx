import type { VNode } from "preact";
import type { Backdrop } from "../views/scene.ts";
import { Picture } from "./picture.tsx";

/** The idle screen draws it tallest. */
const ROOM = { width: Infinity, height: 2 };

/** The theme's logo, or else its children. */
export function Logo({ scene, children }: { scene: Backdrop; children?: VNode }): VNode {
  const { theme, venue, link } = scene;
  return (
    <Picture id={theme.logoId} class="logo" room={ROOM} alt={venue.name} isOnline={link.state === "online"}>
      {children}
    </Picture>
  );
}
