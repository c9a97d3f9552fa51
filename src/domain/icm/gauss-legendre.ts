export interface Node {
  /** From 0 to 1. */
  at: number;
  weight: number;
}

/** The nodes that integrate a polynomial of degree `2 * count - 1` exactly: the roots of a Legendre polynomial. */
export function gaussLegendre(count: number): Node[] {
  return Array.from({ length: count }, (_, index) => {
    let root = Math.cos((Math.PI * (index + 0.75)) / (count + 0.5));
    let slope = 0;
    // Newton's method doubles the digits each time, and the guess is already close.
    for (let step = 0; step < 8; step++) {
      let [value, before] = [1, 0];
      for (let degree = 1; degree <= count; degree++) {
        [value, before] = [((2 * degree - 1) * root * value - (degree - 1) * before) / degree, value];
      }
      slope = (count * (root * value - before)) / (root * root - 1);
      root -= value / slope;
    }
    return { at: (1 - root) / 2, weight: 1 / ((1 - root * root) * slope * slope) };
  });
}
