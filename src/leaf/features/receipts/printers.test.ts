import { expect, onTestFinished, test } from "vitest";
import { printerFieldsSchema } from "#contract/receipts.ts";
import { buyIn, openTournament, refusal } from "#test/support/api.ts";
import { startPrinter } from "#test/support/printer.ts";
import { startVenue } from "#test/support/venue.ts";

const settings = { buyIn: { amount: 5500, chips: 20_000, rake: [], bounty: 500, bountyChips: 2 } };

async function desk() {
  const venue = await startVenue();
  const { api } = venue;
  const { id } = await openTournament(api, { settings });
  async function addPrinter(name, fields = {}, manner = undefined) {
    const printer = await startPrinter(manner);
    onTestFinished(printer.stop);
    const body = { name, ...printer.address, printsEverySale: true, ...fields };
    return { ...printer, body, id: (await api.call("POST /printers", { body })).id };
  }
  async function settled() {
    await expect
      .poll(async () => (await api.all("GET /printers")).some(({ waiting }) => waiting > 0), {
        timeout: 5000,
      })
      .toBe(false);
    return api.all("GET /printers");
  }
  return { ...venue, id, addPrinter, settled };
}

test("a sale prints by itself, a refused one prints nothing, and a reprint is a copy even after a restart", async () => {
  const { api, id, addPrinter, settled, restart } = await desk();
  const printer = await addPrinter("Desk");
  const { receiptNumber: number, playerId } = await buyIn(api, id, "Ann");
  await refusal(api.call("POST /tournaments/{id}/entries", { id, body: { playerId } }));
  await settled();
  await restart();
  await api.call("POST /receipts/{number}/print", { number, body: { printerId: printer.id } });
  await settled();

  expect(printer.slips.map((slip) => slip.includes("COPY"))).toEqual([false, true]);
  expect(printer.slips[0]).toMatch(
    new RegExp(`Ann.*Table 1, seat.*Buy-in +.55.*Chips +20,000.*Bounty chips +2.*${number}`, "s"),
  );
});

test("a printer can follow each receipt with a copy, for the dealer or the drawer", async () => {
  const { api, id, addPrinter, settled } = await desk();
  const printer = await addPrinter("Cage", { printsCopy: true });
  await buyIn(api, id, "Ann");
  await settled();
  expect(printer.slips.join().match(/Ann|COPY|PIN(?= \d)/g)).toEqual(["Ann", "PIN", "COPY", "Ann"]);
});

test("an alternate's receipt has the number that will be called", async () => {
  const { api, addPrinter, settled } = await desk();
  const { id } = await openTournament(api, {
    tables: [{ seats: 2 }],
    players: 3,
    settings: { seating: { opensTables: false } },
  });
  const printer = await addPrinter("Desk");
  expect((await buyIn(api, id, "Ann")).alternateNumber).toBe(2);
  await settled();
  expect(printer.slips[0]).toMatch(/Ann\s+Alternate 2/);
});

test("an operator's own printer takes their sales, and one on request takes none", async () => {
  const { api, id, addPrinter, addOperator, settled } = await desk();
  const marta = await addOperator("Marta", "cashier");
  const all = [
    await addPrinter("Desk"),
    await addPrinter("Cage", { operatorId: marta.id }),
    await addPrinter("Office", { printsEverySale: false }),
  ];
  await buyIn(api, id, "Ann");
  await buyIn(marta, id, "Bo");
  await settled();
  expect(all.map(({ slips }) => slips.map((slip) => /Ann|Bo\b/.exec(slip)[0]))).toEqual([
    ["Ann"],
    ["Bo"],
    [],
  ]);
});

test("a closed printer fails no sale, and its receipts print on a retry at its new address", async () => {
  const { api, id, addPrinter, settled } = await desk();
  const dead = await addPrinter("Desk");
  const spare = await addPrinter("Spare", { printsEverySale: false });
  await dead.stop();
  const sales = [await buyIn(api, id, "Ann"), await buyIn(api, id, "Bo")];
  expect((await settled())[0]).toMatchObject({
    lastResult: { error: expect.stringMatching(/refused/) },
    unprinted: sales.map(({ receiptNumber }) => receiptNumber),
  });

  await api.call("PUT /printers/{id}", { id: dead.id, body: { ...dead.body, ...spare.address } });
  await api.call("POST /printers/{id}/retry", { id: dead.id });
  expect((await settled())[0]).toMatchObject({ lastResult: { error: null }, unprinted: [] });
  expect(spare.slips.map((slip) => slip.includes("COPY"))).toEqual([false, false]);
});

test("sales go through while a printer that never reads holds the first receipt", async () => {
  const { api, id, addPrinter } = await desk();
  await addPrinter("Desk", {}, "neverReads");
  for (const name of ["Ann", "Bo", "Cy"]) await buyIn(api, id, name);
  expect(await api.all("GET /printers")).toMatchObject([{ waiting: 3, lastResult: null }]);
  await api.call("DELETE /printers/{id}", { id: (await api.all("GET /printers"))[0].id });
});

test("a printer's fields are refused by name, and its port is 9100 unless given", async () => {
  const { api, addPrinter } = await desk();
  const { body } = await addPrinter("Desk");
  for (const wrong of [{ name: "desk" }, { host: "http://desk/" }, { port: 0 }, { paperWidthMm: 70 }]) {
    const { errors } = await refusal(
      api.call("POST /printers", { body: { ...body, name: "Other", ...wrong } }),
    );
    expect(errors.map(({ path }) => path)).toEqual(Object.keys(wrong));
  }
  const stranger = { ...body, name: "Other", operatorId: "nobody" };
  expect((await refusal(api.call("POST /printers", { body: stranger }))).code).toBe("operator_not_found");
  expect(printerFieldsSchema.parse({ name: "Desk", host: "desk" }).port).toBe(9100);
});
