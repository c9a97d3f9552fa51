/** A stretch of a formula's text, as offsets from 0. */
export interface Span {
  from: number;
  to: number;
}

export interface FormulaProblem extends Span {
  message: string;
}

class FormulaFault extends Error {
  readonly problem: FormulaProblem;

  constructor(message: string, { from, to }: Span) {
    super(message);
    this.problem = { message, from, to };
  }
}

export function failAt(span: Span, message: string): never {
  throw new FormulaFault(message, span);
}

/** The result of some work on a formula, or what is wrong with the formula. */
export function attempt<Result>(work: () => Result): { result: Result } | { problem: FormulaProblem } {
  try {
    return { result: work() };
  } catch (error) {
    if (error instanceof FormulaFault) return { problem: error.problem };
    throw error;
  }
}

/** The problem as one sentence, for where there is no editor to underline it. */
export function describeProblem(text: string, { message, from }: FormulaProblem): string {
  const lines = text.slice(0, from).split(/\r\n?|\n/);
  return `Line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}: ${message}`;
}
