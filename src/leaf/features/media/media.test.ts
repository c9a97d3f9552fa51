import { expect, test } from "vitest";
import { MAX_IMAGE_BYTES } from "#contract/media.ts";
import { refusal } from "#test/support/api.ts";
import { tiny, upload, withExif } from "#test/support/images.ts";
import { startVenue } from "#test/support/venue.ts";
import { expectProblem, send } from "#test/support/wire.ts";

const DAY_MS = 24 * 60 * 60 * 1000;
const bytesOf = async (blob) => Buffer.from(await blob.arrayBuffer());

function pngClaiming(width, height) {
  const png = Buffer.from(tiny.png);
  png.writeUInt32BE(width, 16);
  png.writeUInt32BE(height, 20);
  return png;
}

test("each format is known by its content, and comes back unchanged after a restart", async () => {
  const { api, restart } = await startVenue();
  const ids = {};
  for (const [format, bytes] of Object.entries(tiny)) {
    const media = await upload(api, bytes);
    expect(media).toMatchObject({ contentType: `image/${format}`, width: 3, height: 2, size: bytes.length });
    ids[format] = media.id;
  }
  await restart();
  for (const [format, id] of Object.entries(ids)) {
    const blob = await api.download("GET /media/{id}", { id });
    expect([blob.type, await bytesOf(blob)]).toEqual([`image/${format}`, tiny[format]]);
  }
});

test("a phone's photo is measured upright, and may have a video after it", async () => {
  const { api } = await startVenue();
  const photo = Buffer.concat([withExif(tiny.jpeg, 6), Buffer.from("ftypmp42")]);
  expect(await upload(api, photo)).toMatchObject({ width: 2, height: 3 });
});

test("a public image needs no token and is cached for good; a private one is neither", async () => {
  const { api, url, addOperator } = await startVenue();
  const [logo, photo] = [await upload(api, tiny.png, "public"), await upload(api, tiny.png)];
  const { status, headers } = await fetch(`${url}/api/v1/media/${logo.id}`);
  expect([status, headers.get("x-content-type-options")]).toEqual([200, "nosniff"]);
  expect(headers.get("cache-control")).toContain("immutable");

  expectProblem(await send(url, `GET /media/${photo.id}`), 401, "token_required");
  expectProblem(await send(url, `GET /media/${photo.id}`, { token: "stale" }), 401, "token_required");
  const { token } = await addOperator("Vic", "viewer");
  const reply = await fetch(`${url}/api/v1/media/${photo.id}`, {
    headers: { authorization: `Bearer ${token}` },
  });
  expect([reply.status, reply.headers.get("cache-control")]).toEqual([200, "no-store"]);
  expectProblem(await send(url, "GET /media/none"), 404, "image_not_found");
});

test("a bad upload is refused with its cause, and stores nothing", async () => {
  const { api, url, sql, journalLength } = await startVenue();
  const before = journalLength();
  const cutShort = (bytes) => bytes.subarray(0, -6);
  const scenarios = {
    empty: [Buffer.alloc(0), 400, "file_required"],
    svg: ['<svg xmlns="http://www.w3.org/2000/svg" width="3" height="2"/>', 415, "unsupported_image"],
    bmp: [Buffer.concat([Buffer.from("BM"), Buffer.alloc(60, 1)]), 415, "unsupported_image"],
    heic: ["\0\0\0\x18ftypheic\0\0\0\0mif1heic", 415, "unsupported_image"],
    "one byte": [Buffer.of(0xff), 415, "unsupported_image"],
    ...Object.fromEntries(
      Object.entries(tiny).map(([format, bytes]) => [
        `cut ${format}`,
        [cutShort(bytes), 400, "image_damaged"],
      ]),
    ),
    "cut, with a whole thumbnail": [cutShort(withExif(tiny.jpeg, 1, tiny.jpeg)), 400, "image_damaged"],
    "a JPEG's mark alone": [Buffer.concat([Buffer.of(0xff, 0xd8), Buffer.alloc(9999)]), 400, "image_damaged"],
    "no pixels": [pngClaiming(0, 2), 400, "image_damaged"],
    "too wide": [pngClaiming(8193, 1), 400, "image_too_large"],
    "too many pixels": [pngClaiming(5001, 5000), 400, "image_too_large"],
    "too many bytes": [Buffer.concat([tiny.png], MAX_IMAGE_BYTES + 1), 413, "body_too_large"],
  };
  for (const [name, [body, status, code]] of Object.entries(scenarios)) {
    const headers = { "content-type": "image/png" };
    const reply = await send(url, "POST /media", { token: api.token, headers, body });
    expect([reply.status, reply.json.code], name).toEqual([status, code]);
  }
  expect([sql("SELECT id FROM media"), journalLength()]).toEqual([[], before]);
  expect(await upload(api, Buffer.concat([pngClaiming(5000, 5000)], MAX_IMAGE_BYTES))).toMatchObject({
    width: 5000,
  });
});

test("an upload that nothing uses goes after a day, and one in use stays", async () => {
  const { api, pass, sql } = await startVenue();
  const { id } = await api.call("POST /players", { body: { name: "Ann" } });
  const [, photo] = [await upload(api, tiny.png), await upload(api, tiny.png)];
  await api.call("PUT /players/{id}/photo", { id, body: { mediaId: photo.id } });
  pass(DAY_MS);
  const recent = await upload(api, tiny.gif);
  expect(sql("SELECT id FROM media")).toHaveLength(3);
  pass(1);
  const latest = await upload(api, tiny.gif);
  expect(sql("SELECT id FROM media ORDER BY rowid")).toEqual(
    [photo, recent, latest].map(({ id }) => ({ id })),
  );
});

test("a venue's images have a limit in all", async () => {
  const { api, sql } = await startVenue();
  await upload(api, tiny.png);
  sql("UPDATE media SET size = ?", 2 * 1024 ** 3);
  expect(await refusal(upload(api, tiny.png))).toMatchObject({ code: "media_full" });
});
