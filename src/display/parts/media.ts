import { API } from "#client/paths.ts";

export function mediaUrl(id: string): string {
  return `${API}/media/${encodeURIComponent(id)}`;
}
