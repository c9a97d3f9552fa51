import type { z } from "zod";
import type { AllOf, Wire } from "../declare.ts";
import { activityRoutes } from "./activity.ts";
import { adminRoutes } from "./admins.ts";
import { careerRoutes } from "./careers.ts";
import { deliveryRoutes } from "./deliveries.ts";
import { enrolmentRoutes } from "./enrolment.ts";
import { hostingRoutes } from "./hosting.ts";
import { journalRoutes } from "./journal.ts";
import { meshAdminRoutes } from "./mesh-admin.ts";
import { meshRoutes } from "./mesh.ts";
import { peopleRoutes } from "./people.ts";
import { privacyRoutes } from "./privacy.ts";
import { profileLinkRoutes } from "./profile-links.ts";
import { recordRoutes } from "./records.ts";
import { seriesRoutes } from "./series.ts";
import { sharingRoutes } from "./sharing.ts";
import { venueRoutes } from "./venues.ts";

export const coreRouteGroups = {
  Admins: adminRoutes,
  Activity: activityRoutes,
  Venues: venueRoutes,
  Sharing: sharingRoutes,
  Enrolment: enrolmentRoutes,
  Hosting: hostingRoutes,
  Journal: journalRoutes,
  Series: seriesRoutes,
  Records: recordRoutes,
  Deliveries: deliveryRoutes,
  Mesh: { ...meshRoutes, ...meshAdminRoutes },
  People: { ...peopleRoutes, ...profileLinkRoutes, ...careerRoutes, ...privacyRoutes },
};

export type CoreRoutes = AllOf<(typeof coreRouteGroups)[keyof typeof coreRouteGroups]>;
export type CoreRouteKey = keyof CoreRoutes;
export type LinkRouteKey = Extract<CoreRouteKey, `${string} /link/${string}`>;
export type CoreReplyOf<Key extends CoreRouteKey> = Wire<CoreRoutes[Key]["reply"]>;

export type CoreChecked<Key extends CoreRouteKey, Part extends "body" | "query"> =
  CoreRoutes[Key] extends Record<Part, infer Schema> ? z.output<Schema> : never;
