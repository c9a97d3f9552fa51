import * as z from "zod";

/** The schema of a partial update: every field optional at every depth, with no defaults. Lists stay whole. */
export function patchOf(schema: z.core.$ZodType): z.ZodType {
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault) return patchOf(schema.unwrap());
  if (!(schema instanceof z.ZodObject)) return schema as z.ZodType;
  const fields = Object.entries<z.ZodType>(schema.shape).map(([name, field]) => {
    const patch = patchOf(field).optional();
    return [name, field.description ? patch.describe(field.description) : patch] as const;
  });
  return z.strictObject(Object.fromEntries(fields));
}
