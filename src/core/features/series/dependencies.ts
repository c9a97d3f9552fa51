import type { Platform } from "../../platform/index.ts";
import type { Deliveries } from "../deliveries/index.ts";
import type { Nights } from "../nights/index.ts";
import type { People } from "../people/index.ts";
import type { Records } from "../records/index.ts";

export interface Dependencies extends Platform {
  records: Records;
  deliveries: Deliveries;
  nights: Nights;
  people: People;
}
