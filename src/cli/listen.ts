import type { AddressInfo } from "node:net";
import QRCode from "qrcode";
import { lanUrl } from "#leaf/platform/lan.ts";
import { errorCode, PlainError } from "#leaf/platform/plain-error.ts";
import type { Venue } from "#leaf/venue.ts";
import type { Address } from "./environment.ts";
import { givenUrlOf } from "./network.ts";

export function explainListenError(error: unknown, { host, port }: Address, variable = "ADDR"): unknown {
  const code = errorCode(error);
  if (code === "EADDRINUSE")
    return new PlainError(
      `Port ${port} is already in use; stop what is using it, or choose another, as in ${variable}=:${port === 8090 ? 8091 : 8090}.`,
    );
  if (code === "EACCES")
    return new PlainError(
      `This user may not listen on port ${port}; choose one above 1023, as in ${variable}=:8080.`,
    );
  if (["EADDRNOTAVAIL", "ENOTFOUND", "EAI_AGAIN"].includes(code))
    return new PlainError(`This computer has no address ${host ?? ""}; check ${variable}.`);
  return error;
}

/** Starts serving, and returns the URL to give people. */
export async function listen(venue: Venue, address: Address): Promise<string> {
  const { host = "0.0.0.0" } = address;
  try {
    // A room full of phones reconnects at once when the Wi-Fi comes back.
    await venue.app.listen({ host, port: address.port, backlog: 4096 });
  } catch (error) {
    throw explainListenError(error, address);
  }
  const { port } = venue.app.server.address() as AddressInfo;
  return givenUrlOf(process.env) ?? lanUrl({ address: host, port });
}

export async function printWelcome(url: string, lines: string[]): Promise<void> {
  const qr = await QRCode.toString(url, { type: "terminal", small: true });
  console.log(
    [
      `\nFelt is serving at ${url}\n`,
      qr.trimEnd(),
      "",
      `  Console  ${url}`,
      `  TV       ${url}/tv`,
      `  Phones   ${url}/play`,
      ...lines.map((line) => `  ${line}`),
      "",
    ].join("\n"),
  );
}

export function untilStopped(): Promise<void> {
  return new Promise((resolve) => {
    // Under npm, one Ctrl+C arrives twice, and the second must not cut the closing short.
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, resolve);
  });
}
