import { expect, test } from "vitest";
import { bountyNight, draws, event, fails, json, says, script } from "#test/support/ai-server.ts";
import { refusal } from "#test/support/api.ts";
import { tiny } from "#test/support/images.ts";
import { startReceiver } from "#test/support/receiver.ts";
import { startVenue } from "#test/support/venue.ts";
import { MAX_UNFINISHED } from "./jobs.ts";
import { baseOf } from "./openai/request.ts";

const KEY = "sk-hush-1234";
const soon = (read) => expect.poll(read, { timeout: 20_000, interval: 10 });

async function withServer() {
  const [venue, server] = [await startVenue(), await startReceiver()];
  const { api } = venue;
  const set = (purpose, fields) =>
    api.call("PUT /generator/servers/{purpose}", {
      purpose,
      body: { url: server.url, model: purpose, ...fields },
    });
  for (const purpose of ["chat", "image"]) await set(purpose, { apiKey: KEY });
  const start = (fields, more) =>
    api.call("POST /generations", { body: { kind: "card", prompt: "Bounty night", ...fields }, ...more });
  const read = (id) => api.call("GET /generations/{id}", { id });
  async function make(fields, ...replies) {
    script(server, ...replies);
    const { id } = await start(fields);
    await soon(async () => (await read(id)).status).not.toBe("running");
    return read(id);
  }
  const sent = () => server.requests.map(({ body }) => JSON.parse(body));
  return { ...venue, server, set, start, read, make, sent };
}

test("a new venue has no AI server, and generates nothing", async () => {
  const { api } = await startVenue();
  expect(await api.call("GET /generator")).toEqual({ canWrite: false, canDraw: false });
  for (const [kind, code] of Object.entries({ card: "no_chat_server", image: "no_image_server" }))
    expect(await refusal(api.call("POST /generations", { body: { kind, prompt: "a" } }))).toMatchObject({
      code,
    });
});

test("a base address is taken as people paste it", () => {
  const baseFor = (path) => baseOf(new URL(`http://ai.test${path}`)).replace("http://ai.test", "");
  for (const path of ["", "/", "/v1", "/v1/", "/v1/chat/completions", "/v1/models", "/#/chat"])
    expect(baseFor(path), path).toBe("/v1");
  expect(["/llama", "/v1beta/openai/"].map(baseFor)).toEqual(["/llama/v1", "/v1beta/openai"]);
});

test("a prompt becomes a card with a stored background", async () => {
  const { url, server, make, sent } = await withServer();
  const job = await make({ hasPicture: true, orientation: "portrait" }, says(bountyNight), draws());
  expect(job).toMatchObject({ status: "done", fault: null, sign: { name: "Bounty night" } });
  expect(job.sign.content.card).toMatchObject({
    orientation: "portrait",
    background: { imageId: job.mediaId },
  });
  expect(JSON.stringify(job.sign)).toContain("på huset");
  const headers = { authorization: `Bearer ${KEY}` };
  expect(server.requests).toMatchObject([
    { path: "/v1/chat/completions", headers },
    { path: "/v1/images/generations", headers },
  ]);
  expect(sent()).toMatchObject([
    { model: "chat", stream: true, response_format: { json_schema: { schema: { type: "object" } } } },
    { model: "image", size: "576x1024", prompt: expect.stringMatching(/^Stacks of chips in the dark\./) },
  ]);
  const picture = await fetch(`${url}/api/v1/media/${job.mediaId}`);
  expect(Buffer.from(await picture.arrayBuffer())).toEqual(tiny.png);
});

test("a server that is loading or busy is waited for, and one that lacks schemas is asked more plainly", async () => {
  const { make, sent } = await withServer();
  const whole = json({
    choices: [{ message: { content: JSON.stringify(bountyNight) }, finish_reason: "stop" }],
  });
  const replies = [
    fails(503, "Loading model"),
    fails(400, "No"),
    fails(429, "Busy"),
    fails(500, "No"),
    whole,
  ];
  expect(await make({}, ...replies)).toMatchObject({ status: "done", sign: { name: "Bounty night" } });
  const formats = sent().map(({ response_format }) => response_format?.type);
  expect(formats).toEqual(["json_schema", "json_schema", "json_object", "json_object", undefined]);
});

test("a bad or cut-off reply gets one repair round", async () => {
  const { make, sent } = await withServer();
  const bad = says({ ...bountyNight, headline: "" });
  expect((await make({}, bad, says(bountyNight))).status).toBe("done");
  expect(sent()[1].messages.at(-1).content).toContain("headline: Must be filled in.");
  expect(await make({}, bad, bad)).toMatchObject({
    status: "failed",
    sign: null,
    fault: expect.stringMatching(/twice/),
  });

  const cut = says("<think>Let me see", "length");
  expect((await make({}, cut, cut)).fault).toMatch(/ran out of room/);
  expect(sent().map(({ max_tokens }) => max_tokens)).toEqual([2000, 6000]);
});

test("each server's way of failing is put in words, without the key", async () => {
  const { make, server } = await withServer();
  const streams = (last) => (response) => response.end(event({ content: "{" }) + last);
  for (const [reply, fault] of [
    [fails(401, `Invalid API key ${KEY}`), /wants another key \(401\): “Invalid API key …”/],
    [json({ error: "model 'chat' not found" }, 404), /does not know the model.*not found/],
    [(response) => response.writeHead(502).end(), /gave an error \(502\)\./],
    [fails(429, "Slow down", { "retry-after": "86400" }), /too busy/],
    [json({}, 308, { location: `${server.url}/elsewhere` }), /does not follow/],
    [streams('data: {"error":{"message":"Out of memory"}}\n\n'), /Out of memory/],
    [streams('error: {"code":400,"message":"Context is full"}'), /Context is full/],
    [(response) => response.end("<html>"), /not as an OpenAI-compatible server/],
    [(response) => response.write(Buffer.alloc(4 * 2 ** 20 + 1)), /limit of 4 MB/],
  ]) {
    expect(await make({}, reply)).toMatchObject({ status: "failed", fault: expect.stringMatching(fault) });
    expect(server.requests).toHaveLength(1);
  }
});

test("a slow server is given up at its time limit", async () => {
  const { make, set } = await withServer();
  await set("chat", { timeoutSeconds: 1 });
  expect((await make({})).fault).toMatch(/at its time limit/);
});

test("a job shows progress, runs once however often it is asked for, and can be stopped", async () => {
  const { api, server, start, read, restart } = await withServer();
  script(server, (response) => response.write(event({ reasoning_content: "Hmm…" })), says(bountyNight));
  const { id } = await start({}, { idempotencyKey: "k" });
  expect([(await start({}, { idempotencyKey: "k" })).id, (await start({})).id]).toEqual([id, id]);
  await soon(() => read(id)).toMatchObject({ status: "running", stage: "thinking", characters: 4 });

  const others = [];
  for (let count = 1; count < MAX_UNFINISHED; count++) others.push(await start({ prompt: `No. ${count}` }));
  expect(await refusal(start({ prompt: "One more" }))).toMatchObject({ code: "generator_busy" });
  expect(server.requests).toHaveLength(1);
  expect(await api.call("POST /generations/{id}/cancel", { id })).toMatchObject({
    status: "cancelled",
    fault: null,
  });
  await soon(() => server.requests[0].isOpen).toBe(false);
  await soon(() => read(others[0].id)).toMatchObject({ status: "done" });
  await restart();
  expect(await refusal(read(others[1].id))).toMatchObject({ code: "generation_not_found" });
});

test("a picture is checked by content, and fetched only from the server's own origin", async () => {
  const { make, server, sql } = await withServer();
  const other = await startReceiver();
  const at = (url) => json({ data: [{ url }] });
  const image = { kind: "image" };
  for (const [replies, fault] of [
    [[draws(Buffer.from("<svg xmlns='http://www.w3.org/2000/svg'></svg>"))], /PNG, JPEG/],
    [[draws(tiny.png.subarray(0, 40))], /damaged/],
    [[draws(Buffer.alloc(8 * 2 ** 20 + 1))], /limit of 8 MB/],
    [[json({ data: [] })], /no picture/],
    [[at(`${other.url}/a.png`)], /another address/],
    [[at("/a.png"), json({}, 302, { location: `${other.url}/a.png` })], /does not follow/],
  ])
    expect(await make(image, ...replies)).toMatchObject({
      status: "failed",
      fault: expect.stringMatching(fault),
    });
  expect([other.requests, sql("SELECT id FROM media")]).toEqual([[], []]);

  const served = [
    fails(400, "response_format"),
    at(`${server.url}/generated-images/a.png`),
    (response) => response.end(tiny.png),
  ];
  expect(await make(image, ...served)).toMatchObject({ status: "done", mediaId: expect.any(String) });
  expect(server.requests[2]).toMatchObject({ method: "GET", path: "/generated-images/a.png" });

  const bare = await make({ hasPicture: true }, says(bountyNight), fails(404, "No such model"));
  expect(bare).toMatchObject({
    status: "done",
    sign: { name: "Bounty night" },
    fault: expect.stringMatching(/image server/),
  });
});

test("the connection test lists models, and a key is never shown, journalled or sent elsewhere", async () => {
  const { api, server, set, sql } = await withServer();
  const other = await startReceiver((_, response) => json({ object: "list", data: null })(response));
  const tryOut = (url) =>
    api.call("POST /generator/servers/{purpose}/test", { purpose: "chat", body: { url } });
  script(server, json({ data: [{ id: "b" }, { id: "a" }] }), fails(503, "Loading model"));
  expect(await tryOut(`${server.url}/v1/`)).toEqual({ models: ["a", "b"], fault: null });
  expect((await tryOut(server.url)).fault).toMatch(/still loading/);
  expect(server.requests[0]).toMatchObject({
    path: "/v1/models",
    headers: { authorization: `Bearer ${KEY}` },
  });
  expect(await tryOut(other.url)).toEqual({ models: [], fault: null });
  expect(other.requests[0].headers.authorization).toBeUndefined();

  expect((await set("chat", { model: "larger" })).chat.hasKey).toBe(true);
  expect((await set("chat", { url: other.url })).chat.hasKey).toBe(false);
  await set("image", { apiKey: "sk-hush-5678" });
  expect((await refusal(set("chat", { url: `${other.url}?key=hush` }))).errors).toMatchObject([
    { path: "url" },
  ]);
  await api.call("DELETE /generator/servers/{purpose}", { purpose: "chat" });
  expect(await api.call("GET /generator")).toEqual({ canWrite: false, canDraw: true });
  const kept = ["journal", "journal_personal", "saved_replies"].map((table) => sql(`SELECT * FROM ${table}`));
  expect(JSON.stringify([kept, await api.call("GET /generator/servers")])).not.toContain("hush");
  const trail = await api.all("GET /audit", { query: { kind: "generator" } });
  expect(trail.slice(0, 2).map(({ summary }) => summary)).toEqual([
    "Deleted AI server Cards",
    "Pictures: key replaced",
  ]);
});
