interface Placed {
  round: number;
  /** From 1, down the bracket. */
  number: number;
}

/** Sixteen names, at 28 px, are as many as a landscape screen is tall. */
const MATCHES_DOWN = 8;

/**
 * A bracket as pages of columns, each column half as long as the one before. It begins at the round in play, or as
 * far back as it takes to fill `depth` columns up to the final.
 */
export function bracketPages<Match extends Placed>(
  matches: readonly Match[],
  current: number,
  depth: number,
): Match[][][] {
  const last = matches[matches.length - 1]?.round ?? 0;
  const first = Math.max(1, Math.min(current, last - depth + 1));
  const pages: Match[][][] = [];
  for (const match of matches) {
    const column = match.round - first;
    if (column < 0 || column >= depth) continue;
    const page = (pages[Math.floor((match.number - 1) / (MATCHES_DOWN >> column))] ??= []);
    (page[column] ??= []).push(match);
  }
  return pages;
}
