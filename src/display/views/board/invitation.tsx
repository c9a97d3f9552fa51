import type { VNode } from "preact";
import { Fit } from "../../parts/fit.tsx";
import { Qr } from "../../parts/qr.tsx";
import type { Scene } from "../scene.ts";

/** The QR code, large enough to scan from a seat. */
export function Invitation({ playAddress, messages }: Scene): VNode {
  return (
    <div class="invitation">
      <Qr address={playAddress} />
      <div class="invitation-words">
        <Fit class="invitation-title" text={messages.scanToFollow} />
        <Fit class="invitation-address" text={playAddress?.url.replace(/^\w+:\/\//, "") ?? ""} />
      </div>
    </div>
  );
}
