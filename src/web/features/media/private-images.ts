import { api } from "#web/platform/index.ts";

const MOST_KEPT = 200;
const kept = new Map<string, Promise<string>>();

/** An `<img>` sends no token, so a private image is fetched and shown from memory. An id never gives other bytes. */
export function privateImageUrl(id: string): Promise<string> {
  const url =
    kept.get(id) ??
    api.download("GET /media/{id}", { id }).then(
      (blob) => URL.createObjectURL(blob),
      (error: unknown) => {
        kept.delete(id);
        throw error;
      },
    );
  // Set afresh, so that the one asked for longest ago comes first.
  kept.delete(id);
  kept.set(id, url);
  for (const [oldId, old] of [...kept].slice(0, -MOST_KEPT)) {
    kept.delete(oldId);
    old.then(
      (each) => URL.revokeObjectURL(each),
      () => undefined,
    );
  }
  return url;
}
