import { expect, onTestFinished } from "vitest";
import { serveFelt, spawnFelt } from "#test/support/process.ts";
import { eventually } from "#test/support/wire.ts";

/** Serves until the test ends. */
export async function serve(...args) {
  const felt = await serveFelt(...args);
  onTestFinished(() => felt.kill());
  await eventually(() => expect(felt.output.stdout).toMatch(/\n\n$/));
  return felt;
}

/** Runs a command to its end. */
export function run(...args) {
  const { child, exited } = spawnFelt(...args);
  onTestFinished(() => child.kill("SIGKILL"));
  return exited;
}

export function expectOneSentence({ code, stdout, stderr }, cause) {
  expect(stderr).toMatch(cause);
  expect(stderr).toMatch(/^[^\n]+\.\n$/);
  expect(stderr).not.toMatch(/\. [A-Z]|Error|SQLITE/);
  expect([code, stdout]).toEqual([1, ""]);
}
