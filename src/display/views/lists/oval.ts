/** A seat's centre, in percent of the width and height that the table has. */
export type Spot = [x: number, y: number];

function spread(count: number, pitch: number): number[] {
  return Array.from({ length: count }, (_, index) => 50 + (index - (count - 1) / 2) * pitch);
}

/** Where each of up to ten seats goes, clockwise from the dealer's left. Upright, the table is turned on end. */
export function spotsOf(seats: number, isUpright: boolean): Spot[] {
  const atEachEnd = seats >= 8 ? 2 : 1;
  const rest = Math.max(0, seats - 2 * atEachEnd);
  const far = Math.floor(rest / 2);
  const [end, side, endPitch] = isUpright ? [8, 18, 38] : [11, 12, 26];
  const pitch = (count: number): number => (count > 2 ? 21 : 30);

  const top = spread(far, pitch(far)).map((x): Spot => [x, side]);
  const ends = spread(atEachEnd, endPitch);
  const half = Math.floor(far / 2);
  const ring = top.slice(half).concat(
    ends.map((y): Spot => [100 - end, y]),
    spread(rest - far, -pitch(rest - far)).map((x): Spot => [x, 100 - side]),
    ends.map((y): Spot => [end, 100 - y]),
    top.slice(0, half),
  );
  return ring.slice(0, seats).map(([x, y]) => (isUpright ? [100 - y, x] : [x, y]));
}
