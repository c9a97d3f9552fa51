import { isDeepStrictEqual } from "node:util";
import * as z from "zod";
import { BLOCK_KINDS, librarySchemas, type Content, type Kind } from "#domain/structures/blocks.ts";
import { validate } from "#domain/validation.ts";
import { isInUse, type Library } from "../../templates/index.ts";
import type { VenueProfile } from "../../venue/index.ts";
import type { Shareable, Taking } from "../shareable.ts";

const PARTS = [...BLOCK_KINDS, "pointsFormula"] as const;

/** The template names its blocks, and its leagues, by their ids at its owner. */
const contentSchema = z.object({ ...librarySchemas, pointsFormula: librarySchemas.pointsFormula.nullable() });

export function shareTemplates(library: Library, venue: VenueProfile): Shareable {
  function contentOf(kind: Kind, id: string): object | undefined {
    const item = library.find(kind, id);
    return item && validate(librarySchemas[kind], item);
  }

  function put(taking: Taking, kind: Kind, sourceItemId: string, content: Content<Kind>): string {
    // Another version of Felt may have other built-ins.
    const isBuiltin = library.find(kind, sourceItemId)?.isBuiltin;
    if (kind !== "template" && isBuiltin && isDeepStrictEqual(contentOf(kind, sourceItemId), content))
      return sourceItemId;
    return taking.put(kind, sourceItemId, (id) => {
      const draft = { ...content, name: taking.nameAmong(library.list(kind), id, content.name) };
      return (
        id ? library.replace(taking.change, kind, id, draft) : library.create(taking.change, kind, draft)
      ).id;
    });
  }

  return {
    pack(id) {
      const template = library.find("template", id);
      if (!template || template.isBuiltin) return undefined;
      const blocks = PARTS.map(
        (kind) => [kind, contentOf(kind, template[`${kind}Id`] ?? "") ?? null] as const,
      );
      const content = { template: contentOf("template", id), ...Object.fromEntries(blocks) };
      return { name: template.name, currency: venue.get().currency.code, imageIds: [], content };
    },
    take(taking, sent) {
      const { template, ...blocks } = validate(contentSchema, sent);
      const ids = PARTS.map((kind) => {
        const [id, block] = [template[`${kind}Id`], blocks[kind]];
        return [`${kind}Id`, id === null || block === null ? null : put(taking, kind, id, block)] as const;
      });
      const leagueIds = template.leagueIds.flatMap((id) => taking.idHere("league", id) ?? []);
      put(taking, "template", taking.id, { ...template, ...Object.fromEntries(ids), leagueIds });
    },
    stateOf: (kind, id) => contentOf(kind as Kind, id),
    discard(change, kind, id) {
      if (!isInUse(library, kind as Kind, id)) library.remove(change, kind as Kind, id);
    },
  };
}
