import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

const HAS_PROC = existsSync("/proc/self/schedstat");

/** In MB, on Linux. `RssFile` is the part that is Node's own program, which the system can drop and read again. */
export function memoryOf(pid, field = "VmRSS") {
  return (
    Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]) / 1024
  );
}

/** Processor time of all of a process's threads that still run, which a busy machine does not stretch. Linux only. */
export function cpuMsOf(pid: number): number {
  if (!HAS_PROC) return NaN;
  return readdirSync(`/proc/${pid}/task`).reduce((sum, thread) => {
    try {
      return sum + parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, "utf8")) / 1e6;
    } catch {
      return sum;
    }
  }, 0);
}

/** How long some work took, and how much processor time a process spent meanwhile. */
export async function costOf(
  pid: number,
  work: () => Promise<unknown>,
): Promise<{ ms: number; cpuMs: number }> {
  const [cpuMs, start] = [cpuMsOf(pid), performance.now()];
  await work();
  const ms = performance.now() - start;
  return { ms, cpuMs: cpuMsOf(pid) - cpuMs };
}

/** How far a process's resident memory rose above where it stood, at its highest during some work. Linux only. */
export async function peakMbOf(pid: number, work: () => Promise<unknown>): Promise<number> {
  if (!HAS_PROC) return work().then(() => NaN);
  // This sets the recorded peak back to what is resident now.
  writeFileSync(`/proc/${pid}/clear_refs`, "5");
  const before = memoryOf(pid, "VmHWM");
  await work();
  return memoryOf(pid, "VmHWM") - before;
}

/** With threads that have ended too, in steps of 10 ms. Linux only. */
export function allCpuMsOf(pid: number): number {
  if (!HAS_PROC) return NaN;
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ").slice(11, 13);
  return (Number(user) + Number(system)) * 10;
}
