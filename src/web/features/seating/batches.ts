/** With fewer free tables, one at a time is quick enough. */
const FEWEST_FOR_ALL = 3;

/** The ways to open several of the free tables at once, taken in order. `sizes` are their seats. */
export function batchesOf(waiting: number, sizes: readonly number[]): { count: number; title: string }[] {
  let seats = 0;
  const enough = sizes.findIndex((size) => (seats += size) >= waiting) + 1;
  const batches = enough > 1 ? [{ count: enough, title: `${enough} tables, for ${waiting} alternates` }] : [];
  if (sizes.length >= FEWEST_FOR_ALL && sizes.length > enough)
    batches.push({ count: sizes.length, title: `All ${sizes.length} free tables` });
  return batches;
}
