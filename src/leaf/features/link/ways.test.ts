import { expect, test } from "vitest";
import { createWays } from "./ways.ts";

const [PUBLIC, MESH] = ["https://core.example:8101", "https://core.felt.internal:8101"];

function world() {
  const now = { ms: 0, name: "core.felt.internal", answering: [PUBLIC, MESH] };
  const ways = createWays(
    () => now.name,
    () => now.ms,
  );
  async function tried(url = PUBLIC) {
    const urls = [];
    const open = ({ url }) => (
      urls.push(url),
      now.answering.includes(url) ? Promise.resolve() : Promise.reject(new Error("Down"))
    );
    await ways.reach(url, open).catch(() => undefined);
    return urls;
  }
  return { now, ways, tried };
}

test("the mesh comes first, rests for five minutes when it fails, and is then tried again", async () => {
  const { now, tried } = world();
  expect(await tried()).toEqual([MESH]);
  now.answering = [PUBLIC];
  expect([await tried(), await tried()]).toEqual([[MESH, PUBLIC], [PUBLIC]]);
  Object.assign(now, { ms: 5 * 60_000, answering: [PUBLIC, MESH] });
  expect(await tried()).toEqual([MESH]);
});

test("a resting mesh is used at once when the public address fails", async () => {
  const { now, ways, tried } = world();
  ways.failed({ url: MESH, isMesh: true });
  now.answering = [MESH];
  expect([await tried(), await tried()]).toEqual([[PUBLIC, MESH], [MESH]]);
});

test("off the mesh, only the public address is tried", async () => {
  const { now, tried } = world();
  Object.assign(now, { name: null, answering: [] });
  expect(await tried()).toEqual([PUBLIC]);
});

test.each([
  ["tls://[fd00::1]:4222", "tls://core.felt.internal:4222"],
  ["192.0.2.1:4222", "core.felt.internal:4222"],
  ["https://core.example", "https://core.felt.internal"],
])("%s keeps its port on the mesh", async (url, onMesh) => {
  expect((await world().tried(url))[0]).toBe(onMesh);
});
