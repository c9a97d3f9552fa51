export interface Preset {
  id: string;
  name: string;
  description: string;
  formula: string;
}

export const SQUARE_ROOT = "10 * sqrt(n / r)";

/** Their order gives the built-in formulas their ids, so a new one goes last. */
export const POINTS_PRESETS: readonly Preset[] = [
  {
    id: "linear",
    name: "Linear",
    description: "A point for playing, and one for each player outlasted.",
    formula: "n - r + 1",
  },
  {
    id: "square-root",
    name: "Square root",
    description: "Last place gets 10, and the top places of a large field much more.",
    formula: SQUARE_ROOT,
  },
  {
    id: "dr-neau",
    name: "Dr. Neau",
    description:
      "Grows with the field and the buy-in, and shrinks with rebuys. A freeroll counts as a buy-in of 1.",
    formula: "sqrt(n * if(bc > 0, bc * bc / tc, 1)) / (r + 1)",
  },
  {
    id: "pokerstars",
    name: "PokerStars",
    description: "Only the top 15 % score, by the field and the buy-in less its rake.",
    formula: "if(r <= n * 0.15, 10 * sqrt(n / r) * (1 + log10(bc - br + 0.25)), 0)",
  },
  {
    id: "fixed-table",
    name: "Fixed table",
    description: "Set points for each of the top ten places, and the last figure for everyone else.",
    formula: "lswitch(r, 100, 75, 60, 50, 40, 30, 25, 20, 15, 10, 5)",
  },
];
