import { expect, test } from "vitest";
import { bust, closeEntries, given, named, started, undo } from "#test/support/given.ts";
import { adviceOf, counts, dismiss, lock, room, tableNamed } from "#test/support/tables.ts";

const redraw = { type: "redraw" };
const field = (players, tables, seating = {}) =>
  given(started({ seating }, { players, tables }), closeEntries);

test.each([
  [6, 7],
  [7, 7],
  [8, 9],
  [9, 9],
])("two tables of %i seats become a final table of %i", (seats, final) => {
  const night = field(final + 1, [seats, seats]);
  expect(adviceOf(night).redraw).toBeNull();
  const due = night.when(bust("p1"));
  expect(adviceOf(due)).toMatchObject({ redraw: { at: final, isFinalTable: true }, tableToBreak: null });
  const drawn = due.when(redraw);
  expect(counts(drawn)).toEqual([final, 0]);
  expect(adviceOf(drawn)).toEqual({ moves: [], tableToBreak: null, redraw: null, halts: [] });
});

test("undoing a final table puts back the seats, the buttons and the chair that it added", () => {
  const night = field(7, [6, 6]);
  const back = night.when(named("final", redraw), undo("final"));
  const layout = (each) =>
    ["Table 1", "Table 2"].map((name) => {
      const { seats, button, isOpen } = tableNamed(each, name);
      return [seats, button, isOpen, each.playersAt(name)];
    });
  expect(layout(back)).toEqual(layout(night));
  expect(back.when(redraw).events).toContainEqual(expect.objectContaining({ earlierDraws: 1 }));
});

test("an earlier redraw is due once, at the fewest tables that hold the field", () => {
  const night = field(19, [9, 9, 9], { redrawAt: [18, 27] });
  expect(adviceOf(night).redraw).toBeNull();
  const due = night.when(bust("p1"));
  expect(adviceOf(due).redraw).toEqual({ at: 18, isFinalTable: false });
  expect(counts(due.when(redraw))).toEqual([9, 9, 0]);
  expect(adviceOf(due.when(redraw, bust("p2"))).redraw).toBeNull();
});

test("no redraw is due while anyone can enter, and one passed over gives way to a break", () => {
  const night = room("Bxxxx....", "Bxxx.....");
  expect(adviceOf(night).redraw).toBeNull();
  expect(adviceOf(night.when(closeEntries, dismiss("redraw")))).toMatchObject({
    redraw: null,
    tableToBreak: { name: "Table 2" },
  });
});

test("the final table comes to a locked player", () => {
  const drawn = room("Bxxxx....", "Bxxx.....").when(lock("t2s3"), closeEntries, redraw);
  expect(counts(drawn)).toEqual([0, 9]);
  expect(drawn.entry("t2s3").seat).toEqual({ tableId: "Table 2", number: 3 });
});
