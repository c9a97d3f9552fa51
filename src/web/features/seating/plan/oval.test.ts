import { expect, test } from "vitest";
import { range } from "#domain/lists.ts";
import { BUTTON_RADIUS, buttonPoint, DRAWING, PLATE, seatPoint } from "./oval.ts";

const isApart = (a, b, width, height) => Math.abs(a.x - b.x) >= width || Math.abs(a.y - b.y) >= height;

test.each(range(2, 10))("%i seats go clockwise inside the drawing, and nothing overlaps", (seats) => {
  const points = range(1, seats).map((number) => seatPoint(seats, number));
  const angles = points.map(({ x, y }) => (Math.atan2(x, -y) + 2 * Math.PI) % (2 * Math.PI));
  expect(angles).toEqual(angles.toSorted((a, b) => a - b));
  for (const [index, point] of points.entries()) {
    expect(2 * Math.abs(point.x) + PLATE.width).toBeLessThanOrEqual(DRAWING.width);
    expect(2 * Math.abs(point.y) + PLATE.height).toBeLessThanOrEqual(DRAWING.height);
    expect(points.filter((other) => !isApart(point, other, PLATE.width, PLATE.height))).toEqual([point]);
    const button = buttonPoint(seats, index + 1);
    const reach = [PLATE.width / 2 + BUTTON_RADIUS, PLATE.height / 2 + BUTTON_RADIUS];
    expect(points.filter((other) => !isApart(button, other, ...reach))).toEqual([]);
  }
});
