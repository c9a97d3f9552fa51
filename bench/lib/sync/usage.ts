import { readFileSync } from "node:fs";

const TICK_MS = 10;

/** Of a process and its children, living or not. Linux only. */
export function cpuMsOf(pid: number): number {
  try {
    const ticks = readFileSync(`/proc/${pid}/stat`, "utf8")
      .split(") ")[1]
      .split(" ")
      .slice(11, 15)
      .map(Number);
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").split(" ").filter(Boolean);
    return [...ticks.map((each) => each * TICK_MS), ...children.map(Number).map(cpuMsOf)].reduce(
      (a, b) => a + b,
    );
  } catch (error) {
    // A child that has just ended.
    if (["ENOENT", "ESRCH"].includes(error.code)) return 0;
    throw error;
  }
}

export const residentKbOf = (pid: number): number =>
  Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]);
