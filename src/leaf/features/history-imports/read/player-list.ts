import { byNickname } from "#domain/tdd/people.ts";
import { planPlayerImport } from "../../imports/index.ts";

/** The worker's job. A list with that program's name columns goes by nickname, as its saves do, so the two match. */
export function planPlayerList(file: Uint8Array, known: string[]): ReturnType<typeof planPlayerImport> {
  return planPlayerImport(file, {}, known, ({ layout, rows }) => {
    const hasWholeName = layout.columns.some(({ field }) => field === "name" || field === "lastFirst");
    const renamed = rows.map((row) =>
      "details" in row ? { ...row, details: byNickname(row.details) } : row,
    );
    return { layout, rows: hasWholeName ? rows : renamed };
  });
}
