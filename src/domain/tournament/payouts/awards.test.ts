import { expect, test } from "vitest";
import { bust, edit, enter, given, pay, started } from "#test/support/given.ts";
import { payouts } from "./pool.ts";

const close = { type: "closeRegistration" };
const threePaid = { payouts: { basisPoints: [5000, 3000, 2000] } };
const amounts = (night) => night.read(payouts).map(({ amount }) => amount);

test("nothing is awarded while entries are open, and closing them awards what is due", () => {
  const night = given(started(threePaid), bust("dan"));
  night
    .when(bust("cat"))
    .emits("busted")
    .when(close)
    .emits("registrationSet", { awards: [{ entryId: "cat", place: 3, before: 0, after: 1600 }] });
});

test("reopening entries takes an award back, and a late entry moves everyone who is out down a place", () => {
  const night = given(started(threePaid), close, bust("dan"), bust("cat")).when(
    { type: "reopenRegistration" },
    enter("eve"),
  );
  expect(night.entry("cat")).toMatchObject({ prize: 0, tab: 0 });
  expect(night.results).toMatchObject({ cat: [4, 0], dan: [5, 0] });
});

test("a change of shares records the difference", () => {
  given(started(threePaid), close, bust("dan"), bust("cat"))
    .when(edit({ payouts: { basisPoints: [6000, 3000, 1000] } }))
    .emits("settingsChanged", { transfers: [{ from: "entry:cat", to: "prizes", amount: 800 }] });
});

test("shares of places that nobody can finish in go to the others", () => {
  expect(amounts(given(started(threePaid, { players: 2 })))).toEqual([2500, 1500]);
});

test("brackets count players, or by a setting all entries", () => {
  const night = given(started({ reentry: { max: 1 } }), bust("ann"), enter("ann"));
  expect(amounts(night)).toEqual([10_000]);
  expect(amounts(night.when(edit({ payouts: { countEntries: true } })))).toEqual([6500, 3500]);
});

test("a debt cannot be paid out, nor a prize collected", () => {
  const night = given(
    started(threePaid),
    enter("eve", { tender: "owes" }),
    close,
    bust("ann"),
    bust("bob"),
    bust("cat"),
  );
  night.when(pay("eve", "payOut", 2000)).isRefused("not_owed");
  night.when(pay("cat", "collect", 2000)).isRefused("not_owed");
  night.when(pay("eve", "collect", 2000), pay("cat", "payOut", 2000)).isAccepted();
});
