import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { refuseFile } from "#domain/sheets/sheet.ts";
import { payoutStructureOf, type Attributes } from "#domain/tdd/prize-levels.ts";

const attributesOf = ({ attributes }: XmlElement): Attributes =>
  new Map(Object.entries(attributes).map(([name, value]) => [name.toLowerCase(), value]));

/** People type these files by hand, so neither case nor the place in the tree is held against them. */
function* named(element: XmlElement, name: string): Generator<XmlElement> {
  if (element.name.toLowerCase() === name) yield element;
  else for (const child of element.children) if (child instanceof XmlElement) yield* named(child, name);
}

/** Null for XML of another kind. The parser expands no entity and fetches nothing. */
export function readPrizeXml(name: string, text: string): ReturnType<typeof payoutStructureOf> | null {
  try {
    const { root } = parseXml(text.trimStart(), { includeOffsets: true });
    const levels = root ? [...named(root, "prizelevel")].slice(0, 101) : [];
    if (!root || levels.length === 0) return null;
    const [counts] = named(root, "predefined");
    return payoutStructureOf(
      name,
      levels.map((level) => ({
        line: text.slice(0, level.start).split("\n").length,
        attributes: attributesOf(level),
        prizes: [...named(level, "prize")].map(attributesOf),
      })),
      /^(true|1|yes)$/i.test((counts && attributesOf(counts).get("countrebuys")) ?? ""),
    );
  } catch (error) {
    if (error instanceof RangeError) refuseFile("It is nested too deep to be a file of prize levels.");
    if (!(error instanceof XmlError)) throw error;
    return refuseFile(
      `It is damaged at line ${error.line}, column ${error.column}: ${error.message.split(" (line")[0] ?? ""}.`,
    );
  }
}
