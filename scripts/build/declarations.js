import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import ts from "typescript";
import { root } from "../lib/run.js";
import { spellOut } from "./spell-out.js";

const source = join(root, "src/library");

function emitted(program, file) {
  let text;
  const { diagnostics } = program.emit(
    program.getSourceFile(file),
    (_, written) => (text = written),
    undefined,
    true,
  );
  if (text === undefined)
    throw new Error(
      `${file} has no declarations: ${ts.flattenDiagnosticMessageText(diagnostics[0]?.messageText, " ")}`,
    );
  return text;
}

/** Declares what each entry's index reaches. The rest of Felt may come in only through a `shapes.ts`. */
export function writeDeclarations(entries, output) {
  const { options } = ts.getParsedCommandLineOfConfigFile(
    join(source, "tsconfig.json"),
    { noEmit: false, declaration: true, emitDeclarationOnly: true },
    ts.sys,
  );
  const files = new Set(entries.map((entry) => join(source, entry, "index.ts")));
  const program = ts.createProgram([...files], options);
  for (const file of files) {
    const text = file.endsWith("shapes.ts") ? spellOut(program, file) : emitted(program, file);
    for (const { fileName } of ts.preProcessFile(text).importedFiles) {
      if (!fileName.startsWith("./"))
        throw new Error(`The declarations of ${file} would import ${fileName}.`);
      files.add(join(dirname(file), fileName));
    }
    const target = join(output, relative(source, file).replace(/ts$/, "d.ts"));
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, text.replaceAll('.ts"', '.js"'));
  }
}
