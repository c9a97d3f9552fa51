import { readFileSync } from "node:fs";

/** A page's examples by file name, which is on each one's first line. `printed` is the text block that follows. */
export function examplesIn(page) {
  const text = readFileSync(new URL(`../../docs/${page}`, import.meta.url), "utf8");
  const blocks = [...text.matchAll(/^```(\w*)\n(.*?)^```$/gms)];
  return Object.fromEntries(
    blocks.flatMap(([, language, code], index) => {
      if (language === "text") return [];
      const [, name] = /^(?:\/\/|<!--) (\S+\.\w+)/.exec(code) ?? [];
      if (!name) throw new Error(`An example in ${page} has no file name, so no test can run it`);
      const [, nextLanguage, next] = blocks[index + 1] ?? [];
      return [[name, { code, printed: nextLanguage === "text" ? next : undefined }]];
    }),
  );
}
