const MAX_KEPT = 500;
const kept = new Map<string, Intl.DateTimeFormat>();

/** Making a format takes far longer than using it, and much memory that the collector does not see. */
export function dateFormat(locale: string, options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const key = JSON.stringify([locale, options]);
  const format = kept.get(key) ?? new Intl.DateTimeFormat(locale, options);
  if (kept.size >= MAX_KEPT) kept.clear();
  kept.set(key, format);
  return format;
}
