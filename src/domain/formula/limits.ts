export const FORMULA_LIMITS = {
  characters: 10_000,
  /** Brackets, calls and signs inside one another. */
  depth: 64,
  /** For one player. Each name, operator and call is a step, and so is each item of a list that is handled. */
  steps: 20_000,
  listItems: 2_000,
} as const;
