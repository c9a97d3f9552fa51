import type { Router } from "#leaf/platform/http/router.ts";
import { recordEdit } from "#leaf/platform/journal/edits.ts";
import type { Scope } from "../scope.ts";
import { houseRules } from "../tables.ts";

export function addHouseRuleRoutes(router: Router, { db, topics, venue }: Scope): void {
  const read = (): { text: string } => ({ text: db.select().from(houseRules).get()?.text ?? "" });

  topics.define("lobby/house-rules", read);
  router.answer("GET /lobby/house-rules", read);
  router.command("PUT /lobby/house-rules", ({ body: after }, change) => {
    recordEdit(change, { kind: "house-rules", id: venue.get().id, before: read(), after, hasProse: true });
    db.insert(houseRules)
      .values({ id: 1, ...after })
      .onConflictDoUpdate({ target: houseRules.id, set: after })
      .run();
    change.afterCommit(() => {
      topics.changed("lobby/house-rules");
    });
    return after;
  });
}
