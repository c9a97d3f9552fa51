import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { mediaUrl } from "./media.ts";

interface Props {
  id: string | null;
  class: string;
  alt: string;
  /** A picture that failed is tried again when the link returns. */
  isOnline: boolean;
  /** Shown without a picture, so that the room never sees a broken one. */
  children?: VNode;
}

export function Picture({ id, class: name, alt, isOnline, children }: Props): VNode | null {
  const [failed, setFailed] = useState<string>();
  const attempt = `${id} ${isOnline}`;
  if (!id || failed === attempt) return children ?? null;
  return <img key={id} class={name} src={mediaUrl(id)} alt={alt} onError={() => setFailed(attempt)} />;
}
