import * as z from "zod";
import { chipsSchema } from "../money/money.ts";
import { fault, line } from "../validation.ts";

export const MAX_DENOMINATIONS = 20;

const denominationSchema = z.object({
  value: chipsSchema.refine((value) => value > 0, "Must be above zero."),
  colorHex: z.string().regex(/^#[0-9a-f]{6}$/i, "Must be a colour such as #d20f39."),
  label: line(20).default(""),
  quantity: z
    .int()
    .min(0)
    .max(10_000_000)
    .nullable()
    .default(null)
    .describe("How many the venue owns, if counted."),
});

export type Denomination = z.output<typeof denominationSchema>;

export const denominationsSchema = z
  .array(denominationSchema)
  .min(1)
  .max(MAX_DENOMINATIONS)
  .superRefine((denominations, context) => {
    denominations.forEach(({ value }, index) => {
      if (denominations.findIndex((other) => other.value === value) < index) {
        fault(context, [index, "value"], "The set already has a chip of this value.");
      }
    });
  });
