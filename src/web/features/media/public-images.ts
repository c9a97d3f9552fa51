import { API } from "#client/paths.ts";
import type { MediaView } from "#contract/media.ts";
import { api } from "#web/platform/index.ts";
import { shrink, type Shape } from "#web/ui/files/shrink.ts";

export function publicImageUrl(id: string): string {
  return `${API}/media/${encodeURIComponent(id)}`;
}

/** An image has one owner, and goes when that does. So a copy of the owner, or its undo, takes a copy of the image. */
export async function copyPublicImage(id: string): Promise<string> {
  const file = await api.download("GET /media/{id}", { id });
  return (await api.call("POST /media", { file, query: { access: "public" } })).id;
}

/** For the TVs, at no more than this size. */
export async function uploadPublicImage(original: Blob, shape: Shape): Promise<MediaView> {
  return api.call("POST /media", { file: await shrink(original, shape), query: { access: "public" } });
}
