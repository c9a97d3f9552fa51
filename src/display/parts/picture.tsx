import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useScaled, type Room } from "./scaled.ts";

interface Props {
  id: string | null;
  class: string;
  alt: string;
  room: Room;
  /** A picture that failed is tried again when the link returns. */
  isOnline: boolean;
  /** Shown without a picture, so that the room never sees a broken one. */
  children?: VNode;
}

export function Picture({ id, class: name, alt, room, isOnline, children }: Props): VNode | null {
  const [failed, setFailed] = useState<string>();
  const url = useScaled(id, room);
  const attempt = `${id} ${isOnline}`;
  if (!id || failed === attempt) return children ?? null;
  if (!url) return null;
  return <img key={id} class={name} src={url} alt={alt} onError={() => setFailed(attempt)} />;
}
