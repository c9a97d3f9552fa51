// Writes types out in full, so that the library's declarations import neither zod nor Felt's sources.
import ts from "typescript";

const { TypeFlags, SymbolFlags, ElementFlags } = ts;
const MAX_DEPTH = 40;
const PLAIN =
  TypeFlags.Any |
  TypeFlags.Unknown |
  TypeFlags.Never |
  TypeFlags.Null |
  TypeFlags.Undefined |
  TypeFlags.StringLike |
  TypeFlags.NumberLike |
  TypeFlags.BooleanLike;

/** The declarations of every type that `file` exports. Where one holds another, it does so by name. */
export function spellOut(program, file) {
  const checker = program.getTypeChecker();
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
  const written = new Map();
  const names = new Map();

  function comment(symbol) {
    const text = ts.displayPartsToString(symbol.getDocumentationComment(checker));
    return text && `/** ${text.replace(/\s+/g, " ")} */\n`;
  }

  function members(type, path) {
    const fields = checker.getPropertiesOfType(type).map((field) => {
      const name = /^[a-z_]\w*$/i.test(field.name) ? field.name : JSON.stringify(field.name);
      const mark = field.flags & SymbolFlags.Optional ? "?" : "";
      return `${comment(field)}${name}${mark}: ${write(checker.getTypeOfSymbol(field), [...path, name])};`;
    });
    const indexes = checker
      .getIndexInfosOfType(type)
      .map((index) => `[key: ${write(index.keyType, path)}]: ${write(index.type, [...path, "[]"])};`);
    const lines = [...fields, ...indexes].join("\n");
    return lines ? `{\n${lines.replace(/^/gm, "  ")}\n}` : "{}";
  }

  function list(type, path) {
    const items = checker.getTypeArguments(type).map((item) => write(item, [...path, "[]"]));
    if (checker.isArrayType(type)) return `${type.symbol.name}<${items[0]}>`;
    const parts = items.map((item, index) => {
      const flags = type.target.elementFlags[index];
      return flags & ElementFlags.Rest
        ? `...Array<${item}>`
        : flags & ElementFlags.Optional
          ? `(${item})?`
          : item;
    });
    return `${type.target.readonly ? "readonly " : ""}[${parts.join(", ")}]`;
  }

  function inFull(type, path) {
    if (path.length > MAX_DEPTH)
      throw new Error(`${path.join(".")} holds itself, so it cannot be written out.`);
    if (type.flags & PLAIN) return checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation);
    if (type.isUnion()) {
      const choices = [...new Set(type.types.map((each) => write(each, path)))];
      const isEmpty = (choice) => Number(choice === "null" || choice === "undefined");
      return choices
        .sort((a, b) => isEmpty(a) - isEmpty(b))
        .join(" | ")
        .replace("false | true", "boolean");
    }
    // Money and chips lose their brands here.
    const plain = type.isIntersection() && type.types.find((part) => part.flags & PLAIN);
    if (plain) return write(plain, path);
    if (type.isIntersection() && type.types.some((part) => checker.isArrayType(part)))
      return type.types.map((part) => write(part, path)).join(" & ");
    if (checker.isArrayType(type) || checker.isTupleType(type)) return list(type, path);
    if (type.flags & TypeFlags.NonPrimitive) return "object";
    if (type.symbol?.name === "Blob") return "Blob";
    if (type.getCallSignatures().length > 0)
      throw new Error(`${path.join(".")} is a function, and not data.`);
    return members(type, path);
  }

  function write(type, path) {
    if (!written.has(type)) written.set(type, inFull(type, path));
    return names.get(written.get(type)) ?? written.get(type);
  }

  // In the file's order, so a type that others hold is listed before them.
  return exported
    .map((symbol) => {
      const text = write(checker.getDeclaredTypeOfSymbol(symbol), [symbol.name]);
      names.set(text, symbol.name);
      return `${comment(symbol)}export type ${symbol.name} = ${text};\n`;
    })
    .join("\n");
}
