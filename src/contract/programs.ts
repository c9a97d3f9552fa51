import * as z from "zod";
import type { RouteSpecs } from "./declare.ts";

export const programRoutes = {
  "GET /programs": {
    role: "admin",
    summary: "The programs that rules may run, as the box's owner listed them",
    reply: z.object({
      items: z.array(z.object({ name: z.string() })),
      file: z
        .string()
        .describe("Where the list is on the box. No route can write it. Empty for a hosted venue."),
      fault: z.string().nullable().describe("What is wrong with the file. Its sound lines still count."),
    }),
  },
} satisfies RouteSpecs;
