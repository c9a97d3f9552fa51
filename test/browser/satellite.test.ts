import { bust, buyIn, refusal } from "../support/api.ts";
import { fromTemplate } from "../support/formats.ts";
import { button, checkScreen, goTo, setUpVenue, sheet, tapsFor } from "./console.ts";
import { expect, picture, test } from "./fixtures.ts";
import { namesOf, news } from "./seats.ts";

test("a satellite ends with its seats, and each ticket buys one entry to its target", async ({
  felt: { api },
  open,
}) => {
  await setUpVenue(api);
  const { id } = await fromTemplate(api, "Satellite", {
    name: "Friday satellite",
    settings: {
      format: { satellite: { target: "Main Event" } },
    },
  });
  const entries = [];
  for (const name of namesOf(17)) entries.push(await buyIn(api, id, name));
  const [soren, amara, mei, luca, ...crowd] = entries;
  await api.call("POST /tournaments/{id}/start", { id });

  const phone = await open("phone", "/", { token: api.token });
  const seats = phone.getByRole("region", { name: "Seats in Main Event" });
  await expect(seats).toContainText(/3 seats so far.*14 to go out.*Remainder, to 4th\s*€40.*3 entries/s);
  await seats.scrollIntoViewIfNeeded();
  await checkScreen(phone, "phone-satellite");
  await button(phone, "Close entries").click();
  for (const entry of crowd) await bust(api, id, entry);
  await expect(seats).toContainText(/3 seats\s+1 to go out/);
  await goTo(phone, "Financials");
  await expect(phone.getByRole("region", { name: "Payouts" })).toContainText(
    /1st to 3rd · 3 seats\s*€100.*4th · the remainder\s*€40/s,
  );
  await expect(phone.getByRole("link", { name: "Deal" })).toBeHidden();
  await picture(phone, "phone-satellite-payouts", { fullPage: true });

  await goTo(phone, "Overview");
  await button(phone, "Bust").click();
  await button(sheet(phone, "Who is out?"), /^Luca Bianchi/).click();
  await button(phone, "Unknown").click();
  const winners = phone.getByRole("region", { name: "Seat winners" });
  await expect(winners).toContainText(
    /Amara.*€100 ticket for Main Event.*Mei.*Søren.*Luca Bianchi\s*€40 in cash/s,
  );
  await expect(phone.getByText("€40 is still to be paid out")).toBeVisible();
  await picture(phone, "phone-satellite-over", { fullPage: true });

  const { id: mainId } = await fromTemplate(api, "Standard", {
    name: "Main Event",
    settings: { buyIn: { amount: 15_000 }, reentry: { max: 1 } },
  });
  const desk = await open("phone", "/", { token: api.token });
  const rowOf = ({ name }) => button(sheet(desk, "Buy in"), new RegExp(`^${name}`));
  const taps = await tapsFor(desk, async () => {
    await button(desk, "Buy in").click();
    await expect(rowOf(soren)).toContainText("Ticket + €50");
    await checkScreen(desk, "phone-desk-tickets");
    await rowOf(soren).click();
  });
  expect(taps).toBe(2);
  await expect(sheet(desk, "Buy in").getByRole("status")).toContainText("€150 · Ticket + €50 cash");
  await button(desk, "Receipt").click();
  await expect(desk.getByRole("article")).toContainText(/Ticket\s*-€100.*€50/s);
  await picture(desk, "phone-ticket-receipt");
  await desk.keyboard.press("Escape");

  await desk.getByRole("switch", { name: "Pay with their ticket" }).uncheck();
  await expect(rowOf(amara)).toContainText(/Keeps their ticket\s*€150/);
  await rowOf(amara).click();
  await expect(sheet(desk, "Buy in").getByRole("status")).toContainText(/Amara.*€150 · Cash/s);

  await api.call("POST /tournaments/{id}/entries", { id: mainId, body: { playerId: luca.playerId } });
  await api.call("POST /tournaments/{id}/start", { id: mainId });
  await bust(api, mainId, (await api.all("GET /tournaments/{id}/entries", { id: mainId }))[0]);
  await expect(rowOf(soren)).toContainText(/Re-entry\s*€150\s*$/);
  const [used] = await api.all("GET /tickets", { query: { status: "used" } });
  const body = { playerId: soren.playerId, ticketId: used.id };
  expect(await refusal(api.call("POST /tournaments/{id}/entries", { id: mainId, body }))).toMatchObject({
    code: "ticket_used",
  });

  const laptop = await open("laptop", "/", { token: api.token });
  await rowOf(mei).click();
  await expect(sheet(desk, "Buy in").getByRole("status")).toContainText(/Mei.*Ticket/s);
  await button(laptop, "Refund a sale").click();
  await button(laptop.getByRole("dialog"), /^Mei Tanaka/).click();
  await expect(sheet(laptop, "Refund this?")).toContainText(
    /ticket is good again\s*€100.*Hand back in cash\s*€50/s,
  );
  await picture(laptop, "laptop-ticket-refund");
  await button(sheet(laptop, "Refund this?"), "Refund").click();

  await goTo(laptop, "Tickets");
  const outstanding = laptop.getByRole("region", { name: "Outstanding" });
  await expect(outstanding).toContainText(/2 open tickets\s*€200/);
  await expect(laptop.getByRole("row", { name: /Søren/ })).toContainText(/Main Event\s*Used/);
  await button(laptop, mei.name).click();
  await button(laptop, "Turn into cash").click();
  await laptop.getByLabel("Reason").fill("Cannot come on Sunday");
  await picture(laptop, "laptop-ticket-cash");
  await button(laptop, "Turn into €100").click();
  await expect(outstanding).toContainText(/1 open ticket\s*€100/);
  await expect(phone.getByText("€140 is still to be paid out")).toBeVisible();
  await checkScreen(laptop, "laptop-tickets");
  await button(news(laptop), "Undo").click();
  await expect(outstanding).toContainText(/2 open tickets\s*€200/);

  await desk.goto("/tickets");
  await expect(button(desk, `${mei.name} Main Event`)).toBeVisible();
  await checkScreen(desk, "phone-tickets");

  await laptop.goto("/drawers/report");
  await expect(laptop.getByRole("region", { name: "Tickets" })).toContainText(
    /Given as prizes\s*€300.*Taken for buy-ins\s*€100/s,
  );
  await picture(laptop, "laptop-report-tickets");
});
