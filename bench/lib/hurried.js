// Loaded before Felt. From SIGUSR2 to the next, its clocks run HURRY times too fast, and its pulse as fast as timers go.
import os from "node:os";
import { syncBuiltinESMExports } from "node:module";

const rate = Number(process.env.HURRY);
const [now, { bigint }, every] = [Date.now, process.hrtime, setInterval];
let [gainedMs, since] = [0, null];
const aheadMs = () => Math.round(gainedMs + (since === null ? 0 : (performance.now() - since) * (rate - 1)));

process.on("SIGUSR2", () => ([gainedMs, since] = [aheadMs(), since === null ? performance.now() : null]));
Date.now = () => now() + aheadMs();
process.hrtime.bigint = () => bigint() + BigInt(aheadMs()) * 1_000_000n;
const { uptime } = os;
os.uptime = () => uptime() + aheadMs() / 1000;
syncBuiltinESMExports();
globalThis.setInterval = (work, ms, ...rest) => every(work, ms === 100 ? 1 : ms, ...rest);
