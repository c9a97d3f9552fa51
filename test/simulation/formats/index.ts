import * as common from "./common.ts";
import * as flights from "./flights.ts";
import { headsUp, shootout } from "./rounds.ts";
import * as satellite from "./satellite.ts";
import * as sitAndGo from "./sit-and-go.ts";

export const formats = { sitAndGo, headsUp, shootout, satellite, flights };

/** What `simulate` takes for one of them. */
export const slicesOf = (name) => [common, formats[name]];
