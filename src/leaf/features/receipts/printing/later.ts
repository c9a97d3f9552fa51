import type { Job } from "./queue.ts";
import type { Slip } from "./slip.ts";

/** The encoder is loaded for the first slip, as many venues have no printer. */
export const encodeLater =
  (slip: () => Slip): Job["encode"] =>
  async (paper) =>
    (await import("./encode.ts")).encodeSlip(slip(), paper);
