import type { ServerResponse } from "node:http";
import type { RouteSpec } from "#contract/declare.ts";
import type { HostedLimits } from "../hosted.ts";
import { Problem } from "./problem.ts";

export type Ration = (response: ServerResponse, spec: RouteSpec, isStaff: boolean) => void;

const tooBusy = (detail: string): Problem =>
  new Problem(429, "too_many_requests", detail, { retryAfterSeconds: 1 });

/** Holds a whole venue's requests to its share, whoever sends them. */
export function createRation(limits: HostedLimits, nowMs: () => number): Ration {
  let counted = { second: 0, staff: 0, others: 0 };
  let uploads = 0;

  function admitUpload(response: ServerResponse, isStreamed: boolean): void {
    const { "content-length": bytes = 0, "transfer-encoding": chunked } = response.req.headers;
    const maxBytes = isStreamed ? limits.dataBytes : limits.fileBytes;
    if (chunked) throw new Problem(411, "length_required", "Send the file with a Content-Length.");
    if (Number(bytes) > maxBytes)
      throw new Problem(
        413,
        "body_too_large",
        `The file is larger than a hosted venue's limit of ${maxBytes / 2 ** 20} MB.`,
      );
    if (uploads >= limits.uploadsAtOnce) throw tooBusy("Other files are on their way. Wait for them.");
    if (response.destroyed) return;
    uploads += 1;
    response.once("close", () => (uploads -= 1));
  }

  return (response, { upload }, isStaff) => {
    const second = Math.floor(nowMs() / 1000);
    if (second !== counted.second) counted = { second, staff: 0, others: 0 };
    const isOver = isStaff
      ? ++counted.staff > limits.staffRequestsPerSecond
      : ++counted.others > limits.otherRequestsPerSecond;
    if (isOver) throw tooBusy("Too many requests at once. Wait a second.");
    if (upload) admitUpload(response, upload.isStreamed === true);
  };
}
