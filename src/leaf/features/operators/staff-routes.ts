import { pageOfList } from "#leaf/platform/http/paging.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Parts } from "./parts.ts";
import { hashesOf } from "./pins.ts";
import { operatorView } from "./staff.ts";

export function addStaffRoutes(router: Router, { staff, recheckSockets }: Parts): void {
  router.answer("GET /operators", ({ query }) => pageOfList(staff.all(), query, operatorView));

  router.commandAfter(
    "POST /operators",
    ({ body }) => hashesOf(body),
    ({ body: { name, role } }, change, hashes) => operatorView(staff.add(change, { name, role, ...hashes })),
  );

  router.commandAfter(
    "PATCH /operators/{id}",
    ({ body }) => hashesOf(body),
    ({ params, actor, body: { pin, passphrase, hasAccount, ...plain } }, change, hashes) => {
      const fields = { ...plain, ...hashes, ...(hasAccount === false && { account: null }) };
      change.afterCommit(recheckSockets);
      return operatorView(staff.update(change, params.id, fields, fields.isDisabled ? undefined : actor));
    },
  );
}
