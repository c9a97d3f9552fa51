/** Chromium's `beforeinstallprompt`. */
type Offer = Event & { prompt: () => Promise<unknown> };

let offer = $state.raw<Offer>();
let isInstalled = $state(matchMedia("(display-mode: standalone)").matches);

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offer = event as Offer;
});
addEventListener("appinstalled", () => (isInstalled = true));

export const installing = {
  get isDone() {
    return isInstalled;
  },
  /** Only on HTTPS, and never in Safari. */
  get isOffered() {
    return offer !== undefined;
  },
  async prompt(): Promise<void> {
    const taken = offer;
    // An offer can be used once.
    offer = undefined;
    await taken?.prompt();
  },
};
