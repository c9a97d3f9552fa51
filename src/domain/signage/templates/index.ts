import type { SignTemplate } from "./layout.ts";
import { menus } from "./menus.ts";
import { notices } from "./notices.ts";
import { promos } from "./promos.ts";
import { sponsors } from "./sponsors.ts";
import { standings } from "./standings.ts";

export type { Setting } from "./layout.ts";
export { cardFromEvent } from "./promos.ts";

/** They name the theme's colours and font, so each takes the venue's branding. */
export const signTemplates: SignTemplate[] = [...promos, ...menus, ...standings, ...sponsors, ...notices];
