import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const root = fileURLToPath(new URL("..", import.meta.url));
const manual = readdirSync(join(root, "docs")).flatMap((name) =>
  name.endsWith(".md") ? `docs/${name}` : [],
);

const proseOf = (page) => readFileSync(join(root, page), "utf8").replaceAll(/^ *```.*?^ *```$/gms, "");

/** Both `[text](target)` and `[name]: target`, but for those to other sites. */
const linksIn = (page) =>
  [...proseOf(page).matchAll(/\]\(([^)\s]+)\)|^\[.+\]: (\S+)$/gm)]
    .map(([, inline, named]) => inline ?? named)
    .filter((target) => !/^\w+:/.test(target));

/** As GitHub makes them, which numbers a heading that repeats. */
function anchorsOf(page) {
  const slugs = [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
  return slugs.map((slug, at) => {
    const earlier = slugs.slice(0, at).filter((each) => each === slug).length;
    return earlier ? `${slug}-${earlier}` : slug;
  });
}

function exists(target, page) {
  const [path, anchor] = target.split("#");
  const file = path ? join(dirname(page), path) : page;
  return existsSync(join(root, file)) && (anchor === undefined || anchorsOf(file).includes(anchor));
}

test.each(["README.md", ...manual])("every link in %s leads somewhere", (page) => {
  const links = linksIn(page);
  expect(links).not.toEqual([]);
  expect(links.filter((target) => !exists(target, page))).toEqual([]);
});

test("the README links to every page", () => {
  expect(linksIn("README.md")).toEqual(expect.arrayContaining(manual));
});

test("every page that the code names exists", () => {
  // The .deb installs the same pages under manual/.
  const search = ["grep", "-IoE", "(docs|manual)/[a-z0-9-]+\\.md(#[a-z0-9-]+)?", "--", ":!*.md"];
  const named = execFileSync("git", search, { cwd: root, encoding: "utf8" }).trim().split("\n");
  expect(named.filter((line) => !exists(line.split("/").at(-1), manual[0]))).toEqual([]);
});
