import { ROLES, type Role } from "#domain/roles.ts";

export const roles: Record<Role, { label: string; hint: string }> = {
  viewer: { label: "Viewer", hint: "Sees everything on the floor, and changes nothing." },
  cashier: { label: "Cashier", hint: "Sells and pays out from a drawer, and does not run the floor." },
  floor: { label: "Floor", hint: "Runs tournaments: clock, sales, busts, seats and undo." },
  admin: { label: "Admin", hint: "Also manages staff, templates and the venue, and reads the audit trail." },
};

export const roleOptions = ROLES.map((value) => ({ value, label: roles[value].label }));
