/** A file, a map or a date has no parts to compare. */
const isNested = (value: unknown): value is Record<string, unknown> =>
  Array.isArray(value) ||
  (typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype);

/** Gives JSON that equals `next`, made of the very parts of `last` that have not changed, so that nothing redraws them. */
export function keepSame<Value>(last: unknown, next: Value): Value {
  if (last === next || !isNested(last) || !isNested(next) || Array.isArray(last) !== Array.isArray(next))
    return next;
  const keys = Object.keys(next);
  const made = (Array.isArray(next) ? [...next] : { ...next }) as Record<string, unknown>;
  let isSame = keys.length === Object.keys(last).length;
  for (const key of keys) {
    const isOld = Object.hasOwn(last, key);
    if (isOld) made[key] = keepSame(last[key], next[key]);
    isSame &&= isOld && made[key] === last[key];
  }
  return (isSame ? last : made) as Value;
}
