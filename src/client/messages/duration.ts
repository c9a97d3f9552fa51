/** 3 h 12 min, with a language's own units. */
export function duration(minutes: number, hour = "h", minute = "min"): string {
  return `${minutes < 60 ? "" : `${Math.floor(minutes / 60)} ${hour} `}${minutes % 60} ${minute}`;
}
