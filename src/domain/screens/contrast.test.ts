import fc from "fast-check";
import { expect, test } from "vitest";
import { contrast, contrastFaults, contrastOnPicture } from "./contrast.ts";
import { builtinThemes, themeSchema } from "./themes.ts";

const dark = builtinThemes[0].colors;

test.each([
  ["#000000", "#ffffff", 21],
  ["#ffffff", "#595959", 7.0],
  ["#767676", "#FFFFFF", 4.54],
  ["#ff0000", "#ffffff", 4.0],
  ["#0000ff", "#ffffff", 8.59],
])("%s and %s have WCAG's ratio of %d", (one, other, ratio) => {
  expect(contrast(one, other)).toBeCloseTo(ratio, 2);
});

test.each(builtinThemes)("the built-in $name is valid, and every pair in it reaches 7:1", (theme) => {
  expect(themeSchema.safeParse(theme).success).toBe(true);
  expect(contrastFaults(theme.colors)).toEqual([]);
});

test("a dull accent is named once, and offered a lighter shade of its own hue", () => {
  const [fault, ...others] = contrastFaults({ ...dark, accent: "#cc0000" });
  expect(others).toEqual([]);
  expect(fault).toMatchObject({ ink: "accent", ground: "breakBackground" });
  expect(fault.remedy).toEqual({ accent: expect.stringMatching(/^#ff(..)\1$/) });
  expect(contrast(fault.remedy.accent, dark.breakBackground)).toBeLessThan(7.2);
});

test("a background that fails several inks is the one to change", () => {
  const faults = contrastFaults({ ...dark, background: "#1f5f8b" });
  expect(faults.map(({ remedy }) => Object.keys(remedy))).toEqual([["background"]]);
});

test("whatever the colours, each remedy mends its pair, and taking them in turn mends all", () => {
  const color = fc.integer({ min: 0, max: 0xffffff }).map((n) => `#${n.toString(16).padStart(6, "0")}`);
  const roles = Object.entries(dark).map(([role, own]) => [role, fc.oneof(color, fc.constant(own))]);
  const property = fc.property(fc.record(Object.fromEntries(roles)), (first) => {
    let colors = first;
    for (let taps = 0; taps < 6; taps++) {
      const faults = contrastFaults(colors);
      for (const { ink, ground, remedy } of faults) {
        const mended = themeSchema.shape.colors.parse({ ...colors, ...remedy });
        expect(contrast(mended[ink], mended[ground])).toBeGreaterThanOrEqual(7);
      }
      colors = { ...colors, ...faults[0]?.remedy };
    }
    expect(contrastFaults(colors)).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("a picture counts by its worst patch, and by how much of it shows", () => {
  const colors = { ...dark, text: "#ffffff", background: "#000000", breakBackground: "#000000" };
  const at = (strength) => contrastOnPicture(colors, ["#101010", "#ffffff"], strength);
  expect([at(0), at(35), at(100)]).toEqual([21, contrast("#ffffff", "#595959"), 1]);
});
