import { ROLES, type Role } from "#domain/roles.ts";
import { Problem } from "#leaf/platform/http/problem.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import type { Identity } from "#leaf/platform/oidc/index.ts";
import type { Operator, Staff } from "../staff.ts";
import type { SavedProvider } from "./providers.ts";

/** The highest that any of their groups gives. */
export function roleOf({ groups }: Identity, provider: SavedProvider): Role | undefined {
  const given = provider.groups.filter(({ group }) => groups.includes(group));
  return ROLES.findLast((role) => given.some((each) => each.role === role));
}

export const holderOf = (staff: Staff, { account }: Identity): Operator | undefined =>
  staff.all().find((operator) => operator.account === account);

/** A name proves nothing: at many providers, people choose their own. So a namesake is someone else. */
function freeName(staff: Staff, name: string): string {
  for (let number = 1; ; number++) {
    const candidate = number === 1 ? name : `${name} ${number}`;
    if (!staff.find(candidate)) return candidate;
  }
}

/** The operator that this account opens, with the role that its groups give today. `linkId` is one that asked for it. */
export function admit(
  change: Change,
  staff: Staff,
  identity: Identity,
  role: Role,
  linkId?: string,
): Operator {
  const { account, name } = identity;
  const holder = holderOf(staff, identity);
  if (holder && linkId !== undefined && holder.id !== linkId)
    throw new Problem(
      409,
      "account_taken",
      `That account already opens ${holder.name}. An admin can unlink it under Staff.`,
    );
  if (!holder && linkId !== undefined && staff.get(linkId).account !== null)
    throw new Problem(
      409,
      "account_taken",
      "Another account opens you already. An admin can unlink it under Staff.",
    );
  if (holder?.isDisabled)
    throw new Problem(403, "operator_disabled", `${holder.name} is disabled at this venue. Ask an admin.`);
  const id = holder?.id ?? linkId;
  return id === undefined
    ? staff.add(change, { name: freeName(staff, name), role, account })
    : staff.update(change, id, { role, account });
}
