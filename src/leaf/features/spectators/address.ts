import QRCode from "qrcode";
import type { ReplyOf } from "#contract/index.ts";

const HOST = /^([\w.-]{1,253}|\[[\da-f:.]{2,45}\])(:\d{1,5})?$/i;
const THIS_MACHINE = /^(([\w.-]+\.)?localhost\.?|127\.[\d.]+|0\.0\.0\.0|\[::1?\])(:\d+)?$/i;

/** The address that reached the TV will reach a phone, unless the TV is the box's own screen. */
export function playAddress(host: string | undefined, lanUrl: () => string): ReplyOf<"GET /play/address"> {
  const isShared = host !== undefined && HOST.test(host) && !THIS_MACHINE.test(host);
  const url = `${isShared ? `http://${host}` : lanUrl()}/play`;
  const { size, data } = QRCode.create(url, { errorCorrectionLevel: "L" }).modules;
  const squares = [...data].map((isDark, index) =>
    isDark ? `M${index % size} ${Math.floor(index / size)}h1v1h-1z` : "",
  );
  return { url, qr: { size, path: squares.join("") } };
}
