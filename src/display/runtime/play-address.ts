import { useEffect, useState } from "preact/hooks";
import type { Live } from "#client/live.ts";
import { API } from "#client/paths.ts";
import { useStore } from "../hooks.ts";
import type { Show } from "../views/scene.ts";

/** Asked again whenever the link returns: the venue may have a new address. */
export function usePlayAddress(live: Live): Show["playAddress"] {
  const [address, setAddress] = useState<Show["playAddress"]>();
  const isOnline = useStore(live.link).state === "online";
  useEffect(() => {
    if (!isOnline) return;
    fetch(`${API}/play/address`)
      .then((response) => (response.ok ? response.json().then(setAddress) : undefined))
      .catch(() => undefined);
  }, [isOnline]);
  return address;
}
