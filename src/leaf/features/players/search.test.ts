import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { openTournament } from "#test/support/api.ts";
import { startVenue } from "#test/support/venue.ts";

async function venueWith(people) {
  const venue = await startVenue();
  const { api } = venue;
  const added = [];
  for (const each of people)
    added.push(await api.call("POST /players", { body: typeof each === "string" ? { name: each } : each }));
  const names = async (q, as = api) =>
    (await as.all("GET /players", { query: { q } })).map(({ name }) => name);
  return { ...venue, added, names };
}

// prettier-ignore
const FOUND_BY = {
  "Søren Vestergaard": ["soren", "SØREN", "soeren", "Sören", "vestergård", "vest so", "sorne", "vestre", "sorenvest"],
  "Ingrid Åkesson": ["akesson", "aakesson", "A\u030akesson"],
  "Jürgen Weißmann": ["jurgen", "juergen", "weissmann", "jeurgen"],
  "Hans Mueller": ["Müller", "muller"],
  "Łukasz İnce": ["lukasz", "ince"],
  "Siobhán O'Rourke": ["orourke", "o’rourke", "rourke"],
  "Mei-Ling Zhou": ["meiling", "mei ling", "zhou ling"],
  "Nguyễn Thảo": ["nguyen thao"],
  "Bo Lund": ["bo", "ob", "boo", "lnud", "bolund"],
  "Tom": ["t", "tm", "tmo", "tim", "toom", "ｔｏｍ", "t\u200bom"],
  "Wolfeschlegelsteinhausen": ["wolfeschlegelsteinhausen", "wolfeshlegelsteinhausen", "wolfeschlegelstienhausen"],
  "山田太郎": ["山", "太郎", "郎", "山田 太郎", "太郎 山田", "山田大郎"],
  "佐藤 花子": ["佐藤花子", "花"],
  "タナカ ケン": ["たなか", "ﾀﾅｶ"],
  "김민준": ["김", "민준", "ㄱ", "김미", "김만준"],
  "Пётр Ветров": ["п", "петр", "ВЕТРОВ", "веторв"],
  "Νίκος Αλεξίου": ["νικος", "ΝΊΚΟΣ", "αλεξιου"],
  "أَحْمَد الخطيب": ["احمد", "خطيب", "الخطيب احمد"],
  "प्रिया शर्मा": ["शर्मा"],
  "🃏": ["🃏"],
  "???": ["???"],
};

test("a name is found whatever the script, case, accents or order, and through a typo", async () => {
  const { names } = await venueWith(Object.keys(FOUND_BY));
  for (const [name, queries] of Object.entries(FOUND_BY))
    for (const q of queries) expect.soft(await names(q), q).toContain(name);
  for (const q of ["xyzzy", "zz", "soren lund", "王"]) expect.soft(await names(q), q).toEqual([]);
});

test("any one typo in a word is forgiven", async () => {
  const { api } = await startVenue();
  const letter = fc.constantFrom(..."abcdeлмнξ");
  const word = fc.array(letter, { minLength: 3, maxLength: 16, size: "max" });
  const check = fc.asyncProperty(word, fc.nat(), letter, async (letters, place, other) => {
    const { id } = await api.call("POST /players", { body: { name: letters.join("") } });
    const at = place % (letters.length - 1);
    for (const typo of [
      letters.with(at, other),
      letters.toSpliced(at, 1),
      letters.toSpliced(at, 0, other),
      letters.toSpliced(at, 2, letters[at + 1], letters[at]),
    ]) {
      const found = await api.all("GET /players", { query: { q: typo.join("") } });
      expect(found.map((each) => each.id)).toContain(id);
    }
  });
  await fc.assert(check, { seed: 1, numRuns: 60 });
});

test("the whole name leads, then starts, then typos, with regulars first and no row twice across pages", async () => {
  const { api, added } = await venueWith([
    "Anna Abel",
    "Anna Zed",
    "Ana Regular",
    "Anna",
    "Player 12",
    "Player 13",
  ]);
  for (const entrants of [[1, 2], [2]]) {
    const { id } = await openTournament(api);
    for (const at of entrants)
      await api.call("POST /tournaments/{id}/entries", { id, body: { playerId: added[at].id } });
  }
  const found = [];
  for (let cursor; cursor !== null;) {
    const page = await api.call("GET /players", { query: { q: "anna", limit: 1, cursor } });
    found.push(...page.items.map(({ name, match }) => `${name}: ${match}`));
    cursor = page.nextCursor;
  }
  expect(found).toEqual(["Anna: name", "Anna Zed: start", "Anna Abel: start", "Ana Regular: near"]);
  expect(await api.all("GET /players", { query: { q: "player 12" } })).toMatchObject([{ name: "Player 12" }]);
});

test("regulars come first among thousands of matches too", async () => {
  const { api, sql } = await startVenue();
  sql(`WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 4000)
    INSERT INTO players (serial, id, name, folded_name, custom_fields, card_code, is_listed, visits, created_at_ms)
    SELECT i, 'p' || i, 'Name', 'name', '[]', 'c' || i, 1, i, 0 FROM n`);
  sql("INSERT INTO player_search (rowid, terms) SELECT serial, 'wname' FROM players WHERE serial % 2 = 1");
  const { items } = await api.call("GET /players", { query: { q: "name", limit: 2 } });
  expect(items.map(({ visits }) => visits)).toEqual([3999, 3997]);
});

test("nickname, email and phone find a player, but a viewer can neither read nor search what is private", async () => {
  const contact = { email: "Ann.Lee+poker@example.com", phone: "+44 7700 900123", notes: "Owes a round" };
  const customFields = [{ label: "Member", value: "17" }];
  const { api, added, names, addOperator } = await venueWith([
    { name: "Bea", nickname: "The Shark", customFields, ...contact },
    "Cy",
  ]);
  const viewer = await addOperator("Vi", "viewer");
  for (const q of ["ann.lee+poker@example.com", "ann.l", "07700 900123", "0123", "+447700900123"]) {
    expect(await names(q), q).toEqual(["Bea"]);
    expect(await names(q, viewer), q).toEqual([]);
  }
  const [{ id }] = added;
  await api.call("PUT /players/{id}/bar", { id, body: { reason: "Cheating" } });
  const hidden = { email: null, phone: null, notes: null, customFields: [], barred: { reason: null } };
  expect(await viewer.all("GET /players", { query: { q: "shark" } })).toMatchObject([hidden]);
  expect(await viewer.call("GET /players/{id}", { id })).toMatchObject(hidden);
});

test("what is typed is never query syntax", async () => {
  const { names } = await venueWith(["Ann", "Or Not", 'Al "Near" Star*']);
  for (const q of ['"', "*", "%", "_", "-", "terms:x", "(", "^", "\u0000", "ann OR al", "x".repeat(254)])
    expect(await names(q), q).toEqual([]);
  expect(await names("NOT OR")).toEqual(["Or Not"]);
  expect(await names('NEAR("star"')).toEqual(['Al "Near" Star*']);
  const anyText = fc.string({ unit: "grapheme", maxLength: 12 });
  await fc.assert(
    fc.asyncProperty(anyText, async (q) => Array.isArray(await names(q))),
    { seed: 1, numRuns: 100 },
  );
});

test("a changed name leaves no trace in the index, or of the index in the file", async () => {
  const { api, added, names, restart, dataDir } = await venueWith(["Quixotic", "Bo"]);
  const fileHolds = async (text) => {
    let bytes;
    await restart(() => (bytes = readFileSync(join(dataDir, "felt.db"))));
    return bytes.includes(text);
  };
  expect(await fileHolds("uixo_ic")).toBe(true);
  await api.call("PATCH /players/{id}", { id: added[0].id, body: { name: "Zed" } });
  expect([await names("quixotic"), await names("zed")]).toEqual([[], ["Zed"]]);
  // The index stores a term without the letters that it shares with the one before.
  expect([await fileHolds("uixo_ic"), await fileHolds("_uixotic")]).toEqual([false, false]);
});

test("near matches are offered for a newcomer, who may still take any name", async () => {
  const { api } = await venueWith([
    "Johnny",
    "Mike",
    "Mike Stone",
    "Mikaela",
    { name: "Ann", email: "a@example.com", phone: "020 7946 0018" },
  ]);
  const similar = async (query) =>
    (await api.call("GET /players/similar", { query })).items.map((each) => `${each.name}: ${each.likeness}`);
  expect(await similar({ name: "joHnny" })).toEqual(["Johnny: name"]);
  expect(await similar({ name: "Jonny" })).toEqual(["Johnny: near"]);
  expect(await similar({ name: "Mike" })).toEqual(["Mike: name", "Mike Stone: near"]);
  expect(await similar({ name: "Stone, Mike" })).toEqual(["Mike Stone: name", "Mike: near"]);
  expect(await similar({ name: "Zed", email: "A@Example.com" })).toEqual(["Ann: email"]);
  expect(await similar({ phone: "+44 20 7946 0018" })).toEqual(["Ann: phone"]);
  expect(await similar({})).toEqual([]);
  await api.call("POST /players", { body: { name: "Johnny" } });
  expect(await similar({ name: "Johnny" })).toHaveLength(2);
});
