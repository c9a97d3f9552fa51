import { expect, onTestFinished, test } from "vitest";
import { startPrinter } from "#test/support/printer.ts";
import { createQueue, MAX_UNPRINTED, MAX_WAITING } from "./queue.ts";

async function queueFor(manner, timeoutMs) {
  const printer = await startPrinter(manner);
  onTestFinished(printer.stop);
  const queue = createQueue(printer.address, () => 0, timeoutMs);
  onTestFinished(queue.empty);
  const add = (number) =>
    queue.add({ receiptNumber: String(number), encode: () => Buffer.from(`No. ${number}`) });
  return {
    printer,
    queue,
    add,
    idle: () => expect.poll(() => queue.status().waiting, { timeout: 5000 }).toBe(0),
  };
}

test("receipts arrive whole and in order", async () => {
  const { printer, queue, add, idle } = await queueFor("answers");
  [1, 2, 3].forEach(add);
  await idle();
  expect(printer.slips).toEqual(["No. 1", "No. 2", "No. 3"]);
  expect(queue.status()).toMatchObject({ lastResult: { receiptNumber: "3", error: null }, unprinted: [] });
});

test.each([
  ["neverReads", 300, /did not answer/],
  ["outOfPaper", undefined, /out of paper/],
])("a printer that %s fails, and keeps the receipt for a retry", async (manner, timeoutMs, error) => {
  const { queue, add, idle } = await queueFor(manner, timeoutMs);
  add(1);
  await idle();
  expect(queue.status()).toMatchObject({
    lastResult: { error: expect.stringMatching(error) },
    unprinted: ["1"],
  });
});

test("neither the queue nor the list of failures grows without end", async () => {
  const { queue, add } = await queueFor("neverReads");
  for (let number = 1; number <= 500; number++) add(number);
  const { waiting, unprinted } = queue.status();
  expect([waiting, unprinted.length, unprinted.at(-1)]).toEqual([MAX_WAITING, MAX_UNPRINTED, "500"]);
});
