export const MAX_PLANS = 50;
/** A weekly event's dates exist this far ahead, so that staff can skip or change them. */
export const WEEKS_PLANNED = 13;
/** Screens show fewer, or one daily game would bury everything else. */
export const WEEKS_SHOWN = 4;
export const MAX_DATES_SHOWN = 100;
export const MAX_YEARS_AHEAD = 2;
/** A date that nobody opens stays this long after its start: a late start may fall past midnight. */
export const GRACE_MS = 6 * 3_600_000;

/** Seats held and places on the waiting list together. */
export const MAX_RESERVATIONS_PER_EVENT = 2000;
export const MAX_RESERVATIONS_PER_PHONE = 20;
/** Each is journalled, and is sent to every screen. */
export const PHONE_RESERVATIONS_PER_HOUR = 40;

export const MAX_NOTES_LENGTH = 500;
export const MAX_HOUSE_RULES_LENGTH = 10_000;
