/** As they would be stored: the order of keys counts, and a key that holds `undefined` does not. */
export function isSameJson(one: unknown, other: unknown): boolean {
  return one === other || JSON.stringify(one) === JSON.stringify(other);
}
