/** Ends a sentence whose last word may bring a stop of its own, as "20 kr." does. */
export function withStop(sentence: string): string {
  return sentence.endsWith(".") ? sentence : `${sentence}.`;
}
