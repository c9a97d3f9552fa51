import { createClient, type Client } from "#client/http.ts";
import { stored } from "./stored.svelte.ts";
import { watched } from "./waiting.svelte.ts";

const MAX_SILENCE_MS = 60_000;

export type OnProgress = (share: number) => void;

/** As `fetch`, which cannot tell how much has gone out. However slow the link, only silence ends it. */
function sendWatched(
  url: string,
  { headers, body }: RequestInit,
  onprogress: OnProgress,
  signal?: AbortSignal,
): Promise<Response> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const request = new XMLHttpRequest();
    signal?.addEventListener("abort", () => request.abort());
    let silence: ReturnType<typeof setTimeout> | undefined;
    function hear(share: number): void {
      clearTimeout(silence);
      silence = setTimeout(() => request.abort(), MAX_SILENCE_MS);
      onprogress(share);
    }
    request.open("POST", url);
    new Headers(headers).forEach((value, name) => request.setRequestHeader(name, value));
    request.upload.onprogress = ({ loaded, total }) => hear(total > 0 ? loaded / total : 0);
    request.onloadend = () => {
      clearTimeout(silence);
      if (request.status === 0) reject(new Error("No answer"));
      else resolve(new Response(request.responseText, { status: request.status }));
    };
    hear(0);
    request.send(body as Blob);
  });
}

const token = (): string | null => stored<string | null>("token", null).current;

/** For a large upload. `onprogress` hears the share that has been sent, from 0 to 1. */
export function uploading(onprogress: OnProgress, signal?: AbortSignal): Client {
  return createClient({
    token,
    retryDelaysMs: [1000],
    send: (url, init) => sendWatched(url, init, onprogress, signal),
  });
}

/** For a large download, with no time limit. `onbytes` hears how much has come. */
export function downloading(onbytes: (bytes: number) => void): Client {
  return createClient({
    token,
    retryDelaysMs: [],
    async send(url, init) {
      const response = await fetch(url, { ...init, signal: null });
      let bytes = 0;
      const counter = new TransformStream<Uint8Array, Uint8Array>({
        transform(piece, onward) {
          onbytes((bytes += piece.length));
          onward.enqueue(piece);
        },
      });
      return new Response(response.body?.pipeThrough(counter), response);
    },
  });
}

/** For a call that may take longer than any time limit. */
export const unhurried: Client = watched(
  createClient({
    token,
    retryDelaysMs: [],
    send: (url, init) => fetch(url, { ...init, signal: null }),
  }),
);
