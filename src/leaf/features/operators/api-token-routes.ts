import type { ApiTokenView } from "#contract/api-tokens.ts";
import { pageOfList } from "#leaf/platform/http/paging.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import { instant } from "#leaf/platform/index.ts";
import type { ApiToken, ApiTokens } from "./api-tokens.ts";
import type { Staff } from "./staff.ts";

const instantOrNull = (wallMs: number | null): string | null => (wallMs === null ? null : instant(wallMs));

export function addApiTokenRoutes(
  router: Router,
  tokens: ApiTokens,
  staff: Staff,
  recheckSockets: () => void,
): void {
  function view(token: ApiToken): ApiTokenView {
    const { id, name, role, site, ending } = token;
    return {
      ...{ id, name, role, site, ending },
      status: tokens.statusOf(token),
      issuedBy: staff.get(token.issuerId).name,
      issuedAt: instant(token.issuedAtMs),
      expiresAt: instantOrNull(token.expiresAtMs),
      lastUsedAt: instantOrNull(token.lastUsedAtMs),
      revokedAt: instantOrNull(token.revokedAtMs),
    };
  }

  router.answer("GET /api-tokens", ({ query }) => pageOfList(tokens.all(), query, view));

  router.command("POST /api-tokens", ({ body: { name, role, site, expiresAt }, actor }, change) => {
    const { token, secret } = tokens.issue(change, {
      name,
      role,
      site: site === null ? null : new URL(site).origin,
      issuerId: actor.operatorId,
      expiresAtMs: expiresAt === null ? null : Date.parse(expiresAt),
    });
    return { ...view(token), secret };
  });

  router.command("POST /api-tokens/{id}/revoke", ({ params }, change) => {
    change.afterCommit(recheckSockets);
    return view(tokens.revoke(change, params.id));
  });
}
