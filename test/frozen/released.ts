/** The data formats that venues may hold. Their frozen folders are final, and once there is one, so is the interface. */
export const RELEASED_FORMATS = [1];

/** The same for Core's database. */
export const RELEASED_CORE_FORMATS = [1];

export function refuseToRefreeze(format, released = RELEASED_FORMATS) {
  if (released.includes(format))
    throw new Error(`Format ${format} is released, so its frozen folder is final. Add a migration instead.`);
}
