import { useEffect, useRef, useState } from "preact/hooks";
import type { Order } from "#contract/screens.ts";
import type { Speaker } from "./speaker.ts";

const SHOWN_MS = 6000;

/**
 * Carries out each order once, and returns its kind for as long as the room should see it. An order that stands
 * when the page opens was given to the page before, so a reload never repeats one. A reboot is the kiosk helper's.
 */
export function useOrder(
  order: Order | null,
  speaker: Speaker,
  reload: () => void,
): Order["kind"] | undefined {
  const doneId = useRef(order?.id);
  const [shown, setShown] = useState<Order>();

  useEffect(() => {
    if (!order || order.id === doneId.current) return;
    doneId.current = order.id;
    setShown(order);
    if (order.kind === "reload") reload();
    if (order.kind === "testSound") void speaker.wake().then(() => speaker.play("level"));
  }, [order?.id]);

  useEffect(() => {
    const timer = setTimeout(() => setShown(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);

  return shown?.kind;
}
