/** Each role may do all that those before it may. */
export const ROLES = ["viewer", "cashier", "floor", "admin"] as const;

export type Role = (typeof ROLES)[number];

export function mayActAs(role: Role, needed: Role): boolean {
  return ROLES.indexOf(role) >= ROLES.indexOf(needed);
}
