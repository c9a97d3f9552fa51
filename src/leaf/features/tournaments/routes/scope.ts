import type { Dependencies } from "../dependencies.ts";
import type { Engine } from "../engine.ts";
import type { StaffViews } from "../views/staff.ts";

/** What a tournament's routes work with. */
export interface Scope extends Dependencies {
  engine: Engine;
  views: StaffViews;
}
