import { current } from "#web/features/tournament/index.ts";

/** Two tournaments under one name would invite a buy-in to the wrong one. */
export function unusedName(wanted: string): string {
  const taken = current.listed.filter(({ finishedAt }) => finishedAt === null).map(({ name }) => name);
  let name = wanted;
  for (let number = 2; taken.includes(name); number++) name = `${wanted} ${number}`;
  return name;
}
