import type { ReplyOf } from "#contract/index.ts";
import type { ProblemBody } from "#contract/common.ts";
import { API, queryText } from "./paths.ts";

const POLL_TIMEOUT_MS = 3000;

export type Polled = ReplyOf<"GET /views"> | ProblemBody | null;

/** One poll of some topics: their views, the venue's refusal, or null for no answer. Old TVs cannot abort a fetch. */
export function pollViews(baseUrl: string, topics: string[], token: string | null): Promise<Polled> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, POLL_TIMEOUT_MS, null);
    void fetch(`${baseUrl}${API}/views${queryText({ topic: topics })}`, {
      headers: token ? { authorization: `Bearer ${token}` } : {},
    })
      .then((response) => response.json() as Promise<Polled>)
      .catch(() => null)
      .then((answer) => {
        clearTimeout(timer);
        resolve(answer);
      });
  });
}
