import type { Dependencies } from "./dependencies.ts";
import type { Finals } from "./finals.ts";
import type { Nights } from "./nights.ts";
import type { Store } from "./store.ts";

export interface Scope extends Dependencies {
  store: Store;
  nights: Nights;
  finals: Finals;
}
