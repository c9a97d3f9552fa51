// Making a format takes far longer than using it, and much memory that the collector does not see.

const MAX_KEPT = 500;

function keeping<Options, Format>(
  make: (locale: string, options: Options) => Format,
): (locale: string, options: Options) => Format {
  const kept = new Map<string, Format>();
  return (locale, options) => {
    const key = JSON.stringify([locale, options]);
    const format = kept.get(key) ?? make(locale, options);
    if (kept.size >= MAX_KEPT) kept.clear();
    kept.set(key, format);
    return format;
  };
}

export const dateFormat = keeping(
  (locale, options: Intl.DateTimeFormatOptions) => new Intl.DateTimeFormat(locale, options),
);

export const numberFormat = keeping(
  (locale, options: Intl.NumberFormatOptions) => new Intl.NumberFormat(locale, options),
);
