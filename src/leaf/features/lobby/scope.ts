import type { Bookings } from "./bookings.ts";
import type { Dependencies } from "./dependencies.ts";
import type { Events } from "./events.ts";
import type { Plans } from "./plans.ts";
import type { Queues } from "./queues.ts";
import type { Views } from "./views.ts";

export interface Scope extends Dependencies {
  events: Events;
  queues: Queues;
  plans: Plans;
  bookings: Bookings;
  views: Views;
}
