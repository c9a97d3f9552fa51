export interface Point {
  x: number;
  y: number;
}

/** In the drawing's units, which are about a pixel each on a phone. Points count from its middle. */
export const DRAWING = { width: 340, height: 264 };
export const PLATE = { width: 78, height: 48 };
export const BUTTON_RADIUS = 10;

/** Clockwise from the dealer, who sits at the top, as far as the bottom. Even angles would crowd the ends. */
// prettier-ignore
const RIGHT_HALVES: Record<number, [number, number][]> = {
  2: [[127, 0]],
  3: [[112, -58], [0, 98]],
  4: [[100, -76], [100, 76]],
  5: [[76, -90], [124, 34], [0, 98]],
  6: [[64, -95], [127, 0], [64, 95]],
  7: [[58, -96], [127, -24], [104, 68], [0, 100]],
  8: [[54, -98], [125, -35], [125, 35], [54, 98]],
  9: [[84, -90], [127, -30], [127, 30], [86, 90], [0, 102]],
  10: [[46, -103], [115, -52], [127, 0], [115, 52], [46, 103]],
};

export function seatPoint(seats: number, number: number): Point {
  const half = RIGHT_HALVES[seats] ?? [];
  const isOnRight = number <= half.length;
  const [x, y] = half[isOnRight ? number - 1 : seats - number] ?? [0, 0];
  return { x: isOnRight ? x : -x, y };
}

/** On the felt, just clear of the seat's plate. */
export function buttonPoint(seats: number, number: number): Point {
  const { x, y } = seatPoint(seats, number);
  const clear = BUTTON_RADIUS + 2;
  const inwards = Math.min((PLATE.width / 2 + clear) / Math.abs(x), (PLATE.height / 2 + clear) / Math.abs(y));
  return { x: x * (1 - inwards), y: y * (1 - inwards) };
}
