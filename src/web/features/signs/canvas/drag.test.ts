import fc from "fast-check";
import { expect, test } from "vitest";
import { CARD_SIZES } from "#domain/signage/card.ts";
import { layerSchema } from "#domain/signage/layers.ts";
import { dragged } from "./drag.ts";
import { boundsOf, holds } from "./geometry.ts";
import { aligned, linesOf } from "./snapping.ts";

function handleAt({ x, y, width, height, rotation }, handle) {
  const [sin, cos] = [Math.sin, Math.cos].map((of) => of((rotation * Math.PI) / 180));
  const [across, down] = [(handle.x * width) / 2, (handle.y * height) / 2];
  return { x: x + width / 2 + across * cos - down * sin, y: y + height / 2 + across * sin + down * cos };
}

const card = CARD_SIZES.landscape;
const made = (fields) =>
  layerSchema.parse({ id: "a", kind: "shape", x: 300, y: 300, width: 400, height: 200, ...fields });
const [panel, words] = [made({}), made({ kind: "text", size: 60, paragraphs: [] })];
const corner = { x: 1, y: 1 };

function pull(
  layer,
  grip,
  [x, y],
  { others = [], reach = 10, hasShift = false, from = { x: 0, y: 0 } } = {},
) {
  const at = { x: from.x + x, y: from.y + y };
  return dragged({ layer, grip, from, lines: linesOf(card, others) }, { at, reach, hasShift });
}

test.each([
  ["the card's centre", [455, 133], { x: 760, y: 440 }, [960, 540]],
  ["the overscan margin", [-219, -250], { x: 77, y: 43 }, [77, 43]],
  ["the far edges", [1226, 574], { x: 1520, y: 880 }, [1920, 1080]],
  ["nothing out of reach", [31, -31], { x: 331, y: 269 }, []],
])("a move snaps to %s", (_, by, place, lines) => {
  const { patch, guides } = pull(panel, "move", by);
  expect(patch).toMatchObject(place);
  expect(guides.map(({ at }) => at)).toEqual(lines);
});

test("the nearest line of another layer wins, unless snapping is off", () => {
  const others = [made({ x: 1100, y: 700 }), made({ x: 1109, y: 700, width: 90 })];
  expect(pull(panel, "move", [406, 0], { others })).toMatchObject({
    patch: { x: 709 },
    guides: [{ axis: "x", at: 1109 }],
  });
  expect(pull(panel, "move", [406, 0], { others, reach: null })).toMatchObject({
    patch: { x: 706 },
    guides: [],
  });
});

test("Shift keeps a move straight, even beside a line", () => {
  expect(pull(made({ y: 48 }), "move", [100, 30], { hasShift: true }).patch).toMatchObject({ x: 400, y: 48 });
});

test("a turned layer snaps and aligns by the box round it", () => {
  const turned = made({ rotation: 90 });
  expect(boundsOf(pull(turned, "move", [-320, 0]).patch).x).toBeCloseTo(77);
  expect(aligned(turned, card, "y", 1)).toMatchObject({ x: 300, y: 1080 - 43 - 300 });
});

test("a turned layer holds the points under it, and not those under its unturned box", () => {
  expect(holds(made({ rotation: 30 }), { x: 620, y: 560 })).toBe(true);
  expect(holds(made({ rotation: 30 }), { x: 690, y: 310 })).toBe(false);
});

test("a side snaps alone, and leaves the lettering", () => {
  expect(pull(words, { x: -1, y: 0 }, [-218, 90])).toEqual({
    patch: { x: 77, y: 300, width: 623, height: 200, rotation: 0, size: 60 },
    guides: [{ axis: "x", at: 77 }],
  });
});

test("a corner scales text whole, also as it snaps, and frees a rectangle; Shift swaps them", () => {
  expect(pull(words, corner, [255, 128]).patch).toMatchObject({
    x: 300,
    y: 300,
    width: 660,
    height: 330,
    size: 99,
  });
  expect(pull(words, corner, [100, 0], { hasShift: true }).patch).toMatchObject({
    width: 500,
    height: 200,
    size: 60,
  });
  expect(pull(panel, corner, [100, 0]).patch).toMatchObject({ width: 500, height: 200 });
  expect(pull(panel, corner, [100, 0], { hasShift: true }).patch).toMatchObject({ width: 480, height: 240 });
});

test("a turn snaps to eighths, and goes on past half a circle", () => {
  const from = { x: 500, y: 600 };
  expect(pull(panel, "rotate", [-200, -190], { from }).patch.rotation).toBe(90);
  expect(pull(panel, "rotate", [-200, -190], { from, reach: null }).patch.rotation).toBe(87);
  expect(pull(made({ rotation: 135 }), "rotate", [-200, -200], { from }).patch.rotation).toBe(-135);
});

const whole = (min, max) => fc.integer({ min, max });
const anyWords = fc
  .record({
    x: whole(0, 1900),
    y: whole(0, 1000),
    width: whole(1, 1900),
    height: whole(1, 1000),
    rotation: whole(-180, 180),
  })
  .map((box) => ({ ...words, ...box }));
const anyHandle = fc.record({ x: whole(-1, 1), y: whole(-1, 1) }).filter(({ x, y }) => x !== 0 || y !== 0);
const anyWay = (most) => fc.tuple(whole(-most, most), whole(-most, most));

test("at any angle, the point opposite a handle stays where it is", () => {
  const property = fc.property(anyWords, anyHandle, anyWay(500), (layer, handle, by) => {
    const opposite = { x: -handle.x, y: -handle.y };
    const [before, after] = [layer, pull(layer, handle, by).patch].map((box) => handleAt(box, opposite));
    expect(Math.hypot(after.x - before.x, after.y - before.y)).toBeLessThan(1);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("however wild the drag, the layer can be saved", () => {
  const anyGrip = fc.oneof(anyHandle, fc.constantFrom("move", "rotate"));
  const property = fc.property(
    anyWords,
    anyGrip,
    anyWay(20_000),
    fc.boolean(),
    (layer, grip, by, hasShift) => {
      expect(
        layerSchema.safeParse({ ...layer, ...pull(layer, grip, by, { hasShift }).patch }).error,
      ).toBeUndefined();
    },
  );
  fc.assert(property, { seed: 2, numRuns: 500 });
});
