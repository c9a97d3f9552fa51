function read<Value>(key: string, fallback: Value): Value {
  try {
    const text = localStorage.getItem(key);
    return text === null ? fallback : (JSON.parse(text) as Value);
  } catch {
    return fallback;
  }
}

/** A value that this device remembers. Where the browser forbids storage, it lasts as long as the page. */
export function stored<Value>(name: string, fallback: Value): { current: Value } {
  const key = `felt.${name}`;
  let value = $state.raw(read(key, fallback));
  return {
    get current() {
      return value;
    },
    set current(next) {
      value = next;
      try {
        localStorage.setItem(key, JSON.stringify(next));
      } catch {
        // Private browsing: keep it in memory alone.
      }
    },
  };
}
