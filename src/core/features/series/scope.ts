import type { Boards } from "./boards.ts";
import type { Dependencies } from "./dependencies.ts";
import type { Publishing } from "./publishing.ts";

export interface Scope extends Dependencies {
  boards: Boards;
  publishing: Publishing;
}
