import type { Colors } from "./themes.ts";

/** WCAG's level AAA, which is what it takes to read a TV across a room. */
export const LEAST_CONTRAST = 7;
/** What a background gets against pure white or black when all is recoloured, so that inks can keep a hue. */
const ROOMY_CONTRAST = 13;
const STEPS = 200;

const GROUNDS = ["background", "breakBackground"] as const;
const INKS = ["text", "quiet", "accent", "warning"] as const;

export interface ContrastFault {
  ink: (typeof INKS)[number];
  ground: (typeof GROUNDS)[number];
  ratio: number;
  /** Makes this pair pass, and no other fail. */
  remedy: Partial<Colors>;
}

function channelsOf(color: string): number[] {
  return [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16) / 255);
}

export function colorOf(channels: number[]): string {
  const bytes = channels.map((channel) => Math.round(channel * 255));
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}

function luminance(color: string): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(color).map((channel) =>
    channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function contrast(one: string, other: string): number {
  const [a, b] = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(a / b, b / a);
}

/** The same hue and saturation at each lightness from black to white, the nearest first. */
function shadesOf(color: string): string[] {
  const channels = channelsOf(color);
  const own = (Math.max(...channels) + Math.min(...channels)) / 2;
  const room = (lightness: number): number => Math.min(lightness, 1 - lightness);
  const shades = Array.from({ length: STEPS + 1 }, (_, step) => {
    const lightness = step / STEPS;
    const scale = room(own) === 0 ? 0 : room(lightness) / room(own);
    const shade = channels.map((channel) => Math.abs(lightness + (channel - own) * scale));
    return { color: colorOf(shade), shift: Math.abs(lightness - own) };
  });
  return [color, ...shades.sort((a, b) => a.shift - b.shift).map((shade) => shade.color)];
}

function nearestShade(color: string, against: string[], least = LEAST_CONTRAST): string | undefined {
  return shadesOf(color).find((shade) => against.every((other) => contrast(shade, other) >= least));
}

/** For when no one colour can mend a pair, as on a background of mid grey. */
function recolored(colors: Colors): Partial<Colors> {
  const isDark = contrast(colors.background, "#ffffff") >= contrast(colors.background, "#000000");
  const pole = isDark ? "#ffffff" : "#000000";
  const mended = { ...colors };
  for (const ground of GROUNDS)
    mended[ground] = nearestShade(colors[ground], [pole], ROOMY_CONTRAST) ?? colors[ground];
  const grounds = GROUNDS.map((ground) => mended[ground]);
  for (const ink of INKS) mended[ink] = nearestShade(colors[ink], grounds) ?? pole;
  const changed = [...GROUNDS, ...INKS].filter((role) => mended[role] !== colors[role]);
  return Object.fromEntries(changed.map((role) => [role, mended[role]]));
}

function remedyFor(colors: Colors, { ink, ground }: Pick<ContrastFault, "ink" | "ground">): Partial<Colors> {
  const [grounds, inks] = [GROUNDS.map((role) => colors[role]), INKS.map((role) => colors[role])];
  const [newInk, newGround] = [nearestShade(colors[ink], grounds), nearestShade(colors[ground], inks)];
  // A background that fails several inks is the likelier culprit.
  const failing = inks.filter((each) => contrast(each, colors[ground]) < LEAST_CONTRAST);
  if (newGround && (!newInk || failing.length > 1)) return { [ground]: newGround };
  return newInk ? { [ink]: newInk } : recolored(colors);
}

/** The pairs that are hard to read, the worst first. Of those that one remedy mends, only the worst is listed. */
export function contrastFaults(colors: Colors): ContrastFault[] {
  const faults = INKS.flatMap((ink) =>
    GROUNDS.map((ground) => ({ ink, ground, ratio: contrast(colors[ink], colors[ground]) })),
  )
    .filter(({ ratio }) => ratio < LEAST_CONTRAST)
    .sort((a, b) => a.ratio - b.ratio)
    .map((pair) => ({ ...pair, remedy: remedyFor(colors, pair) }));
  const remedies = faults.map(({ remedy }) => JSON.stringify(remedy));
  return faults.filter(({ remedy }, index) => remedies.indexOf(JSON.stringify(remedy)) === index);
}

/** The text's worst contrast on these patches of a picture, when `strength` percent of it shows. */
export function contrastOnPicture(colors: Colors, patches: readonly string[], strength: number): number {
  const ratios = GROUNDS.flatMap((ground) => {
    const under = channelsOf(colors[ground]);
    return patches.map((patch) => {
      const seen = channelsOf(patch).map(
        (channel, at) => (channel * strength + (under[at] ?? 0) * (100 - strength)) / 100,
      );
      return contrast(colors.text, colorOf(seen));
    });
  });
  return Math.min(...ratios);
}
