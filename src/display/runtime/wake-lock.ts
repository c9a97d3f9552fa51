import { createStore, type Store } from "#client/store.ts";

const RETRY_MS = 60_000;

/** Holds a wake lock where the browser has one, which takes HTTPS. The store says whether it does. */
export function keepAwake(): Store<boolean> {
  const isHeld = createStore(false);
  if (!("wakeLock" in navigator)) return isHeld;

  function request(): void {
    if (isHeld.get() || document.hidden) return;
    navigator.wakeLock.request("screen").then(
      (lock) => {
        isHeld.set(true);
        lock.addEventListener("release", () => isHeld.set(false));
      },
      () => undefined,
    );
  }

  // A lock goes when the page is hidden or the battery is low, and some browsers give one only after a touch.
  for (const event of ["visibilitychange", "keydown", "click"]) document.addEventListener(event, request);
  setInterval(request, RETRY_MS);
  request();
  return isHeld;
}
