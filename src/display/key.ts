import { keep, recall } from "./runtime/memory.ts";

const STORED_AS = "felt.screenKey";

export interface Identity {
  /** The secret by which the venue knows this screen. */
  key: string;
  /** A helper started the browser. It keeps the screen awake, and carries out reboots. */
  isKiosk: boolean;
}

const isKey = (text: string): boolean => /^[\w-]{22,64}$/.test(text);

function ownKey(): string {
  const key =
    recall(STORED_AS, isKey) ??
    Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => (byte + 256).toString(16).slice(1)).join(
      "",
    );
  keep(STORED_AS, key);
  return key;
}

/** A key in the address, as in `/tv#key=KEY&kiosk`, is not stored: each window of a browser can have its own. */
export function identify(): Identity {
  const given = /[#&]key=([^&]*)/.exec(location.hash)?.[1] ?? "";
  return { key: isKey(given) ? given : ownKey(), isKiosk: /[#&]kiosk(&|=|$)/.test(location.hash) };
}
