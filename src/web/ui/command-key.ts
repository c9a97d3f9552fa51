/** What this keyboard calls the key that goes with K or S. */
export const commandKey = (): string => (/Mac|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl");
