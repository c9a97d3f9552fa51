import type { Report } from "#contract/screen-reports.ts";
import { API } from "./paths.ts";
import type { KeptSocket } from "./socket.ts";
import type { Store } from "./store.ts";

const BEAT_MS = 5000;

export interface Reporter {
  /** A new socket has not heard the report. */
  repeat: () => void;
  stop: () => void;
}

/** Tells the venue of each change in a screen's report, and every few seconds that it still holds. */
export function keepReporting(
  reports: Store<Report | undefined>,
  baseUrl: string,
  socket: KeptSocket | undefined,
): Reporter {
  function send(): void {
    const report = reports.get();
    if (!report) return;
    if (socket?.isOpen()) socket.send({ type: "report", ...report });
    else
      fetch(`${baseUrl}${API}/screens/reports`, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify(report),
      })
        // An answer that nobody reads holds on to its buffer.
        .then((response) => response.text())
        .catch(() => undefined);
  }

  const unsubscribe = reports.subscribe(send);
  const timer = setInterval(() => (socket?.isOpen() ? socket.send({ type: "beat" }) : send()), BEAT_MS);
  return {
    repeat: send,
    stop() {
      unsubscribe();
      clearInterval(timer);
    },
  };
}
