/** Runs in the page: takes away what Chromium 53 lacks, and sockets too. */
export function ageBrowser() {
  const newer = [
    [globalThis, "WebSocket AbortController ResizeObserver queueMicrotask structuredClone BigInt WeakRef"],
    [Object, "entries values fromEntries hasOwn groupBy getOwnPropertyDescriptors"],
    [String.prototype, "padStart padEnd trimStart trimEnd replaceAll matchAll at"],
    [Array.prototype, "flat flatMap at findLast findLastIndex toSorted toReversed toSpliced with"],
    [Promise, "allSettled any withResolvers"],
    [Promise.prototype, "finally"],
    [Intl, "PluralRules RelativeTimeFormat ListFormat Locale"],
    [Intl.NumberFormat.prototype, "formatToParts"],
    [Intl.DateTimeFormat.prototype, "formatToParts"],
    [globalThis, "globalThis"],
  ];
  for (const [owner, names] of newer)
    for (const name of names.split(" ")) Reflect.deleteProperty(owner, name);
}
