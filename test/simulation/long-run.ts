// One process of `npm run simulate`: plays each range of seeds that it is sent, and reports on it.
import { formats, slicesOf } from "./formats/index.ts";
import { simulate } from "./simulate.ts";

const NAMES = ["regular", ...Object.keys(formats)];

// Most commands are refused, and a refusal's stack is dear. A failure is replayed from its seed, with one.
Error.stackTraceLimit = 0;

function play({ from, to }) {
  const [played, failures] = [[], []];
  for (let seed = from; seed < to; seed++) {
    const format = NAMES[seed % NAMES.length];
    const tally = { format, accepted: 0, refused: 0 };
    const count = (name) => {
      if (name.endsWith(" accepted")) tally.accepted++;
      else if (name.endsWith(" refused")) tally.refused++;
    };
    try {
      simulate(seed, count, undefined, format in formats ? slicesOf(format) : undefined);
    } catch (error) {
      failures.push(`${format}: ${error.message}`);
    }
    played.push(tally);
  }
  return { played, failures };
}

process.on("message", (range) => {
  const before = process.cpuUsage();
  const report = play(range);
  const { user, system } = process.cpuUsage(before);
  process.send({ ...report, cpuSeconds: (user + system) / 1e6 });
});
