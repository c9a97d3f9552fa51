import type { SeasonView } from "#contract/leagues.ts";
import type { Standing } from "#contract/standings.ts";
import type { Colors } from "#domain/screens/themes.ts";
import { formatPoints, venue } from "#web/platform/index.ts";
import { ruleOf } from "../words.ts";

const [WIDTH, EDGE, HEAD, ROW, FOOT] = [1080, 72, 290, 68, 110];

/** The top of the table as a picture for a group chat, in the venue's colours and by public names. */
export async function drawTable(season: SeasonView, rows: Standing[], colors: Colors): Promise<Blob> {
  const canvas = Object.assign(document.createElement("canvas"), {
    width: WIDTH,
    height: HEAD + rows.length * ROW + FOOT,
  });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const font = (weight: number, size: number): string =>
    `${weight} ${size}px "Inter Variable", system-ui, sans-serif`;
  await document.fonts.load(
    font(700, 20),
    [season.leagueName, ...rows.map(({ publicName }) => publicName)].join(""),
  );

  function write(
    text: string,
    x: number,
    y: number,
    look: { font: string; color: string; room: number; isRight?: boolean },
  ): void {
    Object.assign(pen, {
      font: look.font,
      fillStyle: look.color,
      textAlign: look.isRight ? "right" : "left",
      textBaseline: "middle",
    });
    const letters = Array.from(text);
    while (letters.length > 2 && pen.measureText(letters.join("")).width > look.room)
      letters.splice(-2, 2, "…");
    pen.fillText(letters.join(""), x, y);
  }

  function fill(color: string, y: number, height: number, edge = EDGE): void {
    pen.fillStyle = color;
    pen.fillRect(edge, y, WIDTH - 2 * edge, height);
  }

  const room = WIDTH - 2 * EDGE;
  fill(colors.background, 0, canvas.height, 0);
  write(season.name.toUpperCase(), EDGE, 88, { font: font(700, 30), color: colors.accent, room });
  write(season.leagueName, EDGE, 150, { font: font(750, 64), color: colors.text, room });
  write(ruleOf(season), EDGE, 214, { font: font(450, 30), color: colors.quiet, room });
  fill(colors.accent, HEAD - 30, 4);

  const isWhole = rows.every(({ total }) => Number.isInteger(total));
  for (const [index, { rank, publicName, movement, total }] of rows.entries()) {
    const y = HEAD + index * ROW + ROW / 2 - 14;
    const color = rank === 1 ? colors.accent : colors.text;
    if (index > 0) fill(`${colors.text}22`, y - ROW / 2, 2);
    write(String(rank), EDGE + 52, y, {
      font: font(600, 34),
      color: rank === 1 ? color : colors.quiet,
      room: 70,
      isRight: true,
    });
    write(publicName ?? "Anonymous", EDGE + 84, y, { font: font(600, 36), color, room: 520 });
    const trend =
      season.nights < 2
        ? ""
        : movement === null
          ? "new"
          : movement === 0
            ? ""
            : `${movement > 0 ? "▲" : "▼"} ${Math.abs(movement)}`;
    write(trend, EDGE + 630, y, {
      font: font(600, 26),
      color: (movement ?? 1) > 0 ? colors.accent : colors.warning,
      room: 100,
    });
    write(formatPoints(total, isWhole), WIDTH - EDGE, y, {
      font: font(700, 36),
      color,
      room: 210,
      isRight: true,
    });
  }
  write(venue.current.name, EDGE, canvas.height - 64, { font: font(500, 28), color: colors.quiet, room });
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error("This browser could not draw the picture.")),
    ),
  );
}
