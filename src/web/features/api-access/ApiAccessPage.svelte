<script lang="ts">
  import BookOpen from "@lucide/svelte/icons/book-open";
  import KeyRound from "@lucide/svelte/icons/key-round";
  import Plus from "@lucide/svelte/icons/plus";
  import type { ApiTokenView } from "#contract/api-tokens.ts";
  import { roles } from "#web/features/operators/index.ts";
  import { api, formatDateTime, resource } from "#web/platform/index.ts";
  import { Badge, Button, Card, Disclosure, Empty, ListRow, Loaded, Page, sheets } from "#web/ui/index.ts";
  import IssueSheet from "./IssueSheet.svelte";
  import TokenSheet from "./TokenSheet.svelte";

  const tokens = resource(() => api.all("GET /api-tokens"));
  const active = $derived(tokens.data?.filter(({ status }) => status === "active") ?? []);
  const ended = $derived(tokens.data?.filter(({ status }) => status !== "active") ?? []);
</script>

{#snippet row(token: ApiTokenView)}
  <ListRow
    title={token.name}
    detail={token.lastUsedAt ? `Last used ${formatDateTime(token.lastUsedAt)}` : "Never used"}
    opens
    onclick={() => sheets.open(TokenSheet, { token, onrevoked: tokens.reload })}
  >
    {#if token.status === "active"}
      <Badge tone="info">{roles[token.role].label}</Badge>
    {:else}
      <Badge>{token.status === "revoked" ? "Revoked" : "Expired"}</Badge>
    {/if}
  </ListRow>
{/snippet}

<Page title="API access" back="/more" isNarrow>
  {#snippet actions()}
    <Button kind="primary" icon={Plus} onclick={() => sheets.open(IssueSheet, { onissued: tokens.reload })}>
      New token
    </Button>
  {/snippet}
  <Card title="Tokens" isFlush>
    <Loaded from={tokens}>
      {#each active as token (token.id)}
        {@render row(token)}
      {:else}
        <Empty
          icon={KeyRound}
          title="No program has access"
          detail="A token lets a website, a kiosk or a script use Felt without anyone's PIN. You can revoke it at any time."
        />
      {/each}
    </Loaded>
  </Card>
  <Card title="For programmers" isFlush>
    <ListRow
      icon={BookOpen}
      title="API reference"
      detail="Every route and live topic"
      href="/api-reference"
    />
  </Card>
  {#if ended.length > 0}
    <Disclosure title="Revoked and expired" summary={String(ended.length)}>
      <Card isFlush>
        {#each ended as token (token.id)}{@render row(token)}{/each}
      </Card>
    </Disclosure>
  {/if}
</Page>
