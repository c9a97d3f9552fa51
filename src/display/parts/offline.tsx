import type { VNode } from "preact";
import type { Backdrop } from "../views/scene.ts";

export function Offline({ link, formats, messages }: Backdrop): VNode | null {
  if (link.state !== "offline") return null;
  return (
    <div class="offline" role="status">
      {messages.offlineSince(formats.time(link.sinceWallMs))}
    </div>
  );
}
