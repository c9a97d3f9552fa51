import type { z } from "zod";
import { validate } from "#domain/validation.ts";
import type { Shelf } from "../../branding/index.ts";
import type { Shareable } from "../shareable.ts";

/** A theme or a sponsor: one row, some of whose fields name images. */
export function shareBranding<
  Field extends string,
  Value extends { name: string } & Record<Field, string | null>,
>(kind: string, shelf: Shelf<Value>, schema: z.ZodType<Value>, imageFields: Field[]): Shareable {
  return {
    pack(id) {
      const value = shelf.find(id);
      const imageIds = imageFields.flatMap<string>((field) => value?.[field] ?? []);
      return value && { name: value.name, currency: null, imageIds, content: value };
    },
    take(taking, sent) {
      const value = validate(schema, sent);
      taking.put(kind, taking.id, (id) => {
        const before = id === undefined ? undefined : shelf.find(id);
        const images = imageFields.map(
          (field) => [field, taking.image(value[field], before?.[field])] as const,
        );
        const name = taking.nameAmong(shelf.names(), id, value.name);
        return shelf.put(taking.change, id, { ...value, ...Object.fromEntries(images), name });
      });
    },
    stateOf: (_, id) => shelf.find(id),
  };
}
