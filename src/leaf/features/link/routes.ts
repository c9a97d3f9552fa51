import type { LinkView } from "#contract/link.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import type { Dependencies } from "./dependencies.ts";
import { requireBox } from "./hosted.ts";
import { note, type Commit, type Membership } from "./membership.ts";
import { markReviewed, readSuperseded } from "./superseded.ts";

function commit(_: unknown, change: Change, prepared: Commit): Record<string, never> {
  prepared(change);
  return {};
}

export function addLinkRoutes(
  router: Router,
  dependencies: Dependencies,
  membership: Membership,
  status: () => LinkView,
): void {
  const { db, topics } = dependencies;

  router.answer("GET /core", status);
  router.commandAfter(
    "POST /core/enrol",
    ({ body }) => requireBox(dependencies).then(() => membership.enrol(body.code)),
    commit,
  );
  router.commandAfter("POST /core/leave", () => requireBox(dependencies).then(membership.leave), commit);
  router.commandAfter("POST /core/keys/rotate", membership.rotate, commit);
  router.commandAfter("POST /core/take-over", membership.takeOver, commit);

  router.answer("GET /core/superseded", ({ query }) =>
    status().core
      ? readSuperseded(dependencies, membership.calling().session.caller.ask, query)
      : { items: [], nextCursor: null },
  );
  router.command("POST /core/superseded/review", ({ body }, change) => {
    const { keys } = membership.calling();
    markReviewed(db, body.count);
    note(change, keys, "supersededReviewed");
    change.afterCommit(() => topics.changed("core"));
    return {};
  });
}
