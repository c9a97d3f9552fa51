/** The value that this share of them does not exceed. */
export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

export const median = (values) => percentile(values, 0.5);

export const rounded = (value) => Number(value.toFixed(value < 100 ? 1 : 0));

/** Each row has `work`, `value` and `baseline`, and may have a target: `max`, `maxRatio` or both. */
export function printFigures(title, rows) {
  const lineOf = ({ value, baseline, max = Infinity, maxRatio = Infinity }) => {
    const target = [max < Infinity && `${max}`, maxRatio < Infinity && `${maxRatio}×`]
      .filter(Boolean)
      .join(", ");
    const holds = value <= max && value / baseline <= maxRatio;
    return {
      Felt: rounded(value),
      baseline: rounded(baseline),
      ratio: Number((value / baseline).toFixed(2)),
      ...(target && { "at most": target, verdict: holds ? "holds" : "MISSED" }),
    };
  };
  console.log(`\n${title}`);
  console.table(Object.fromEntries(rows.map((row) => [row.work, lineOf(row)])));
}
