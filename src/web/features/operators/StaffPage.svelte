<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import ShieldCheck from "@lucide/svelte/icons/shield-check";
  import type { OperatorView } from "#contract/operators.ts";
  import { api, resource, session } from "#web/platform/index.ts";
  import { Badge, Button, Card, ListRow, Loaded, Page, sheets } from "#web/ui/index.ts";
  import OperatorSheet from "./OperatorSheet.svelte";
  import { roles } from "./roles.ts";

  const staff = resource(() => api.all("GET /operators"));
  const ways = resource(() => api.call("GET /auth/ways"));
  const detailOf = ({ role, hasPin, hasPassphrase, hasAccount }: OperatorView): string =>
    [roles[role].label, hasAccount && "single sign-on", hasPassphrase && "passphrase", !hasPin && "no PIN"]
      .filter(Boolean)
      .join(" · ");
  const edit = (operator?: OperatorView): void =>
    sheets.open(OperatorSheet, { operator, onsaved: staff.reload });
</script>

<Page title="Staff" back="/more" isNarrow>
  {#snippet actions()}<Button kind="primary" icon={Plus} onclick={() => edit()}>Add</Button>{/snippet}
  <Card isFlush>
    <Loaded from={staff}>
      {#each staff.data ?? [] as operator (operator.id)}
        <ListRow title={operator.name} detail={detailOf(operator)} opens onclick={() => edit(operator)}>
          {#if operator.isDisabled}<Badge tone="danger">
              Disabled
            </Badge>{:else if operator.id === session.operator?.id}<Badge>You</Badge>{/if}
        </ListRow>
      {/each}
    </Loaded>
  </Card>
  <Card isFlush>
    <ListRow
      icon={ShieldCheck}
      title="Single sign-on"
      detail={ways.data?.providerName
        ? `On, with ${ways.data.providerName}`
        : "Let staff log in with an account that they already have"}
      href="/staff/sign-on"
    />
  </Card>
</Page>
