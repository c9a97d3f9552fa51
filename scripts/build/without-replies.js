import { readFileSync } from "node:fs";
import ts from "typescript";

const nameOf = (property) => property.name?.getText();

/** A route's `reply`, unless it marks a file, or a topic's `view`. Both stand beside a `role` and a `summary`. */
function describesReply(node) {
  if (!ts.isPropertyAssignment(node) || !["reply", "view"].includes(nameOf(node))) return false;
  const siblings = node.parent.properties.map(nameOf);
  return (
    siblings.includes("summary") && siblings.includes("role") && node.initializer.getText() !== "fileSchema"
  );
}

const isConstantOfFile = (node) =>
  ts.isVariableDeclaration(node) && node.initializer && ts.isSourceFile(node.parent.parent.parent);

function rewrite(node) {
  if (describesReply(node)) return `${nameOf(node)}: null`;
  const source = node.getSourceFile().text;
  let [text, at] = ["", node.getStart()];
  node.forEachChild((child) => {
    const inner = rewrite(child);
    const isValue = isConstantOfFile(node) && child === node.initializer && !ts.isLiteralExpression(child);
    text += source.slice(at, child.getStart()) + (isValue ? `/* @__PURE__ */ (() => (${inner}))()` : inner);
    at = child.end;
  });
  return text + source.slice(at, node.end);
}

/**
 * A serving venue checks what comes in, and never its own replies: their schemas are for types, tests and the OpenAPI
 * document, which a worker makes. This drops them, and lets the bundler drop whatever only they used.
 */
export const withoutReplies = {
  name: "without-replies",
  setup(build) {
    build.onLoad({ filter: /[\\/]src[\\/]contract[\\/].*\.ts$/ }, ({ path }) => {
      const file = ts.createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest, true);
      return { contents: rewrite(file), loader: "ts" };
    });
  },
};
