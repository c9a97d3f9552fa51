/** Of the first and last word, in any script. */
export function initialsOf(name: string): string {
  const firsts = name.split(/\s+/).flatMap((word) => /[\p{L}\p{N}]\p{M}*/u.exec(word)?.[0] ?? []);
  return (firsts.length > 1 ? [firsts[0], firsts.at(-1)] : firsts).join("").toUpperCase() || "?";
}
