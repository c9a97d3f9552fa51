import { buyIn, openTournament } from "../support/api.ts";
import { startPrinter } from "../support/printer.ts";
import { button, checkScreen, setUpVenue, sheet } from "./console.ts";
import { expect, picture, test } from "./fixtures.ts";

const field = (scope, label) => scope.getByLabel(label, { exact: true });

test("a printer is added and tried, a failed receipt is retried, and a copy prints alone in the browser", async ({
  felt,
  open,
}) => {
  const { api } = felt;
  await setUpVenue(api);
  const { id } = await openTournament(api, { settings: { buyIn: { amount: 5500, bounty: 500 } } });
  const printer = await startPrinter();
  try {
    const page = await open("phone", "/printers", { token: api.token });
    await expect(page.getByText("No receipt printers")).toBeVisible();
    await button(page, "Add").click();
    await expect(field(page, "Port")).toHaveValue("9100");
    await field(page, "Name").fill("Front desk");
    await field(page, "Port").fill(String(printer.address.port));
    await field(page, "Address").fill("by the bar");
    await button(page, "Add printer").click();
    await expect(field(page, "Address")).toHaveAccessibleDescription(/such as 192/);
    await field(page, "Address").fill(printer.address.host);
    await checkScreen(page, "printers-phone-add");
    await button(page, "Add printer").click();
    await button(page, "Test print").click();
    await expect(page.getByText("Working")).toBeVisible();
    expect(printer.slips).toEqual([expect.stringContaining("Test print")]);

    await printer.stop();
    const { receiptNumber } = await buyIn(api, id, "Ann Berg");
    await expect(button(page, "Retry 1 receipt")).toBeVisible({ timeout: 10_000 });
    await checkScreen(page, "printers-phone-failed");
    const laptop = await open("laptop", "/printers", { token: api.token });
    await expect(laptop.getByText("Failed")).toBeVisible();
    await picture(laptop, "printers-laptop");

    await page.goto("/financials?show=receipts");
    await page.getByRole("region", { name: "Receipts" }).getByText("Ann Berg").click();
    const receipt = sheet(page, "Receipt");
    await expect(receipt.getByText("Front desk did not print 1 receipt")).toBeVisible();
    await checkScreen(page, "receipt-phone");
    await printer.start();
    await button(receipt, "Retry").click();
    await button(receipt, "Print").click();
    await expect
      .poll(() => printer.slips.slice(1).map((slip) => slip.includes("COPY")))
      .toEqual([false, true]);

    await page.evaluate(() => (window.print = () => (document.title = "printed")));
    await button(receipt, "In the browser").click();
    await expect(page).toHaveTitle("printed");
    await page.emulateMedia({ media: "print" });
    const paper = await page.locator("body").innerText();
    expect(paper.trim()).toBe((await page.locator(".printable").innerText()).trim());
    expect(paper).toMatch(new RegExp(`COPY.*Ann Berg.*Bounty chips.*${receiptNumber}`, "s"));
    await picture(page, "receipt-paper");
  } finally {
    await printer.stop();
  }
});
