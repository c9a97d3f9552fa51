// TVs lose or forbid each kind of storage in their own way, so what matters is kept in all of them.

/** Browsers cut this to about 400 days, which is why it is written again at each start. */
const COOKIE_SECONDS = 10 * 365 * 24 * 60 * 60;

interface Place {
  read: (name: string) => string | null | undefined;
  write: (name: string, value: string) => void;
}

const ofThisTab = (): Record<string, string> => (history.state ?? {}) as Record<string, string>;

const places: Place[] = [
  // This one outlasts only a reload, but works where all storage is switched off.
  {
    read: (name) => ofThisTab()[name],
    write: (name, value) => history.replaceState({ ...ofThisTab(), [name]: value }, ""),
  },
  {
    read: (name) => localStorage.getItem(name),
    write: (name, value) => localStorage.setItem(name, value),
  },
  {
    read: (name) => `; ${document.cookie}`.split(`; ${name}=`)[1]?.split(";")[0],
    write(name, value) {
      document.cookie = `${name}=${value}; path=/; max-age=${COOKIE_SECONDS}; samesite=lax`;
    },
  },
];

function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** The first copy that passes the test. */
export function recall(name: string, isSound: (value: string) => boolean = Boolean): string | undefined {
  return places.map((place) => attempt(() => place.read(name)) ?? "").find((value) => isSound(value));
}

/** The value must be fit for a cookie as it is. */
export function keep(name: string, value: string): void {
  for (const place of places) attempt(() => place.write(name, value));
}
