import { expect, test } from "vitest";
import { bust, edit, enter, given, named, onSale, seated, started, undo } from "#test/support/given.ts";
import { playerChanges } from "./changes.ts";

const close = { type: "closeRegistration" };
const threePaid = { payouts: { basisPoints: [5000, 3000, 2000] } };
const seatsOf = (night) => night.read(({ entries }) => entries.map(({ seat }) => seat));

test("an undone buy-in is refunded as it was charged, once", () => {
  const night = given(started(), edit({ buyIn: { amount: 9900, chips: 1 } })).when(
    named("oops", undo("ann enters")),
  );
  night.leaves({ chipsInPlay: 45_000, balances: { pool: 6000, cash: -6000 } });
  expect(night.entry("ann")).toMatchObject({ status: "withdrawn", seat: null, tab: 0 });
  night.when(undo("ann enters")).isRefused("already_undone", { blockedBy: "oops" });
  night.when(undo("constructor")).isRefused("action_not_found");
});

test("an alternate's refund takes no chips out of play", () => {
  given(started({}, { players: 3, tables: [2] }))
    .when(undo("p3 enters"))
    .leaves({ chipsInPlay: 30_000 });
});

test("a buy-in cannot be undone behind the player's bust or knockout, or for the last player", () => {
  const night = given(started(), named("hand", bust("ann", "bob")));
  night.when(undo("ann enters")).isRefused("undo_blocked", { blockedBy: "hand" });
  night.when(undo("bob enters")).isRefused("undo_blocked", { blockedBy: "hand" });
  night.when(undo("hand"), undo("bob enters")).isAccepted();
  given(started({}, { players: 2 }), undo("p1 enters"))
    .when(undo("p2 enters"))
    .isRefused("nobody_left");
});

test("undoing an early bust gives the old seat back and re-ranks those who went out since", () => {
  const playing = given(started(threePaid), close);
  const wrong = playing.when(named("slip", bust("dan")), bust("cat"));
  const night = wrong.when(undo("slip"));
  expect(night.entry("dan").seat).toEqual(playing.entry("dan").seat);
  expect(night.entry("cat")).toMatchObject({ prize: 0, tab: 0 });
  expect(playerChanges(wrong.tournament, night.tournament, night.nowMs)).toMatchObject([
    { playerId: "dan", before: { place: 4 }, after: { place: null } },
    { playerId: "cat", before: { place: 3, prize: 1600 }, after: { place: 4, prize: 0 } },
  ]);
});

test("a reinstated player whose seat is taken draws another, at a new table if need be", () => {
  given(started({}, { tables: [4] }), named("slip", bust("dan")), enter("eve"))
    .when(undo("slip"))
    .emits("tableOpened", { reinstated: [{ entryId: "dan", isDrawn: true, seat: { tableId: "Table 2" } }] });
});

test("a bust cannot be undone behind a re-entry", () => {
  const night = given(
    started({ reentry: { max: 1 } }),
    named("slip", bust("dan")),
    named("again", enter("dan")),
  );
  night.when(undo("slip")).isRefused("undo_blocked", { playerId: "dan", blockedBy: "again" });
  expect(night.when(undo("again"), undo("slip")).entry("dan#1").status).toBe("active");
});

test("only the last hand of a completed tournament can be undone, which reopens it", () => {
  const over = given(started(), bust("dan"), named("earlier", bust("cat")), named("last", bust("bob")));
  over.when(undo("earlier")).isRefused("tournament_completed");
  over
    .when(undo("last"))
    .emits("reopened", "bustUndone", "awarded")
    .leaves({ stage: "playing", outcome: null, balances: { prizes: 0 } });
});

const twoTables = given(
  started({}, { tables: [4, 2] }),
  seated({ "Table 1": { seats: { 1: "ann", 2: "bob" } }, "Table 2": { seats: { 1: "cat", 2: "dan" } } }),
);
const broken = twoTables.when(named("break", { type: "breakTable", tableId: "Table 2" }));

test("undoing a table break opens the table and sends back everyone who is still in", () => {
  expect(seatsOf(broken.when(undo("break")))).toEqual(seatsOf(twoTables));
  expect(broken.when(bust("cat"), undo("break")).playersAt("Table 2")).toEqual(["dan"]);
  broken.when(bust("cat"), bust("dan"), undo("break")).isRefused("nothing_to_undo");
});

test("a move cannot be undone once the old seat is taken, and the refusal names what took it", () => {
  broken
    .when(enter("eve"), { type: "openTable" }, named("called", { type: "seatAlternate" }), undo("break"))
    .isRefused("undo_blocked", { playerId: "eve", blockedBy: "called" });
});

test("a move cannot be undone once the player has been seated elsewhere, and the refusal names that", () => {
  broken
    .when(named("slip", bust("cat")), enter("eve"), named("back", undo("slip")), undo("break"))
    .isRefused("undo_blocked", { playerId: "cat", blockedBy: "back" });
});

test("of two who come back together, the one who needs a draw does not take the other's old seat", () => {
  const night = given(
    started({}, { tables: [4] }),
    seated({ "Table 1": { seats: { 1: "ann", 2: "bob", 3: "cat", 4: "dan" } } }),
    named("hand", { type: "bust", busts: [{ entryId: "ann" }, { entryId: "bob" }] }),
    enter("eve"),
    seated({ "Table 1": { seats: { 1: "eve" } } }),
  );
  expect(night.when(undo("hand")).entry("bob").seat).toEqual({ tableId: "Table 1", number: 2 });
});

test("a buy-in that was never paid is not refunded in cash, even when the desk asks for that", () => {
  const night = given(started(), named("sale", enter("eve", { tender: "owes" })))
    .when(onSale("sale", { type: "refund", tender: "cash" }))
    .leaves({ balances: { cash: -8000, pool: 8000 } });
  expect(night.entry("eve").tab).toBe(0);
});
