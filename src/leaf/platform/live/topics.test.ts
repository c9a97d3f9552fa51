import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { createTopics } from "./topics.ts";

test("screens are served at once and phones in turns, and under a stream of changes none starves or goes back", async () => {
  const topics = createTopics(() => 0, expect.unreachable);
  let count = 0;
  topics.define("venue", () => ({ count }));
  function join(isScreen) {
    const heard = [];
    const deliver = (_, frame) => heard.push(Number(/"count":(\d+)/.exec(frame)[1]));
    const subscriber = { deliver, heard, isServedFirst: () => isScreen };
    topics.subscribe("venue", subscriber);
    return subscriber;
  }
  const phones = Array.from({ length: 3000 }, () => join(false));
  const screen = join(true);
  async function change() {
    count += 1;
    topics.changed("venue");
    await nextTurn();
  }

  await change();
  expect([screen, phones[0], phones.at(-1)].map(({ heard }) => heard)).toEqual([[0, 1], [0, 1], [0]]);
  const leaver = phones.pop();
  topics.unsubscribe("venue", leaver);
  while (count < 10) await change();
  expect(phones.filter(({ heard }) => heard.length < 2)).toEqual([]);

  for (let turn = 0; turn < 6; turn++) await nextTurn();
  for (const { heard } of phones)
    expect([heard, heard.at(-1)]).toEqual([[...new Set(heard)].sort((a, b) => a - b), 10]);
  expect([screen.heard.length, leaver.heard]).toEqual([11, [0]]);
});
