const MAX_PSS_MB = 350;

/** What each may gain between the second quarter of a run and the last. The first is warm-up. */
const FLAT = [
  { name: "PSS", from: "memory", field: "pssMb", unit: " MB", digits: 1, allowed: 10 },
  { name: "Live heap", from: "heap", field: "heapMb", unit: " MB", digits: 2, allowed: 0.5 },
  { name: "DOM nodes", from: "heap", field: "nodes", unit: "", digits: 0, allowed: 1000 },
];

function medianOfQuarter(samples, field, quarter) {
  const values = samples
    .filter(({ share }) => Math.min(4, Math.ceil(share * 4)) === quarter)
    .map((sample) => sample[field])
    .sort((a, b) => a - b);
  return (values[(values.length - 1) >> 1] + values[values.length >> 1]) / 2;
}

/** Each sample has a `share`: how much of the run had gone when it was taken. */
export function judge(run) {
  const peakOf = (field) => run.memory.reduce((peak, sample) => Math.max(peak, sample[field]), 0);
  const [pss, alone, rss] = ["pssMb", "aloneMb", "rssMb"].map((field) => peakOf(field).toFixed(1));
  const lines = [`Peak: PSS ${pss} MB (${alone} MB with no file shared), RSS ${rss} MB`];
  const failures = [...new Set(run.faults)];
  if (peakOf("pssMb") > MAX_PSS_MB) failures.push(`PSS passed ${MAX_PSS_MB} MB.`);
  if (run.missedViews.size > 0) failures.push(`Never shown: ${[...run.missedViews].join(", ")}.`);

  for (const { name, from, field, unit, digits, allowed } of FLAT) {
    const quarters = [1, 2, 3, 4].map((quarter) => medianOfQuarter(run[from], field, quarter));
    const growth = quarters[3] - quarters[1];
    const medians = quarters.map((value) => value.toFixed(digits)).join(", ");
    lines.push(`${name} by quarter: ${medians}${unit}; growth ${growth.toFixed(digits)}${unit}`);
    if (Number.isNaN(growth)) failures.push(`${name} was not measured to the end.`);
    else if (growth > allowed) failures.push(`${name} grew by more than ${allowed}${unit}.`);
  }
  return { lines, failures };
}
