<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import X from "@lucide/svelte/icons/x";
  import type { Recipient } from "#contract/core/sharing.ts";
  import { StaleNotice } from "#core-web/features/shell/index.ts";
  import { admin, formatAgo, refreshing, resource } from "#core-web/platform/index.ts";
  import {
    Badge,
    Button,
    Card,
    ConfirmSheet,
    Empty,
    ListRow,
    Loaded,
    Page,
    sheets,
    type Tone,
  } from "#web/ui/index.ts";
  import { kinds } from "./kinds.ts";
  import PickVenuesSheet from "./PickVenuesSheet.svelte";

  let { venueId: id, offerId }: { venueId: string; offerId: string } = $props();
  const loaded = refreshing(
    resource(() => admin.api.call("GET /admin/venues/{id}/offers/{offerId}", { id, offerId })),
    2000,
  );
  const looks: Record<Recipient["state"], { tone: Tone; word: string; detail?: string }> = {
    delivered: { tone: "success", word: "Up to date" },
    pending: {
      tone: "warning",
      word: "On its way",
      detail: "If this lasts, the venue is offline, or its page Core says why.",
    },
    otherCurrency: {
      tone: "danger",
      word: "Not taken in",
      detail: "It uses another currency, and Felt never converts money.",
    },
  };

  async function share(recipientId: string): Promise<void> {
    await admin.api.call("PUT /admin/venues/{id}/offers/{offerId}/recipients/{recipientId}", {
      id,
      offerId,
      recipientId,
    });
    loaded.reload();
  }

  function askToStop({ id: recipientId, name }: Recipient): void {
    const run = (): Promise<void> =>
      admin.api
        .call("DELETE /admin/venues/{id}/offers/{offerId}/recipients/{recipientId}", {
          id,
          offerId,
          recipientId,
        })
        .then(loaded.reload);
    sheets.open(ConfirmSheet, {
      title: `Stop sharing with ${name}?`,
      detail: "It keeps its copy as its own, to change or delete, and gets no more updates.",
      action: { label: "Stop sharing", tone: "danger", run },
    });
  }

  const pick = (): void =>
    sheets.open(PickVenuesSheet, {
      ownerId: id,
      hasIt: (venueId) => loaded.data?.recipients.some((each) => each.id === venueId) ?? false,
      onpick: share,
    });
</script>

<Page title={loaded.data?.name ?? "Offer"} back="/admin/sharing" isNarrow>
  <StaleNotice of={loaded} />
  <Loaded from={loaded}>
    {#snippet children({ kind, venueName, currency, changedAt, recipients })}
      <p class="muted">
        {kinds[kind].label} from {venueName}{currency ? `, priced in ${currency}` : ""}, last changed {formatAgo(
          changedAt,
        )}.
        {kinds[kind].travels}
      </p>
      <Card title="Shared with" isFlush>
        {#snippet actions()}<Button kind="ghost" icon={Plus} onclick={pick}>Add venues</Button>{/snippet}
        {#each recipients as recipient (recipient.id)}
          {const { tone, word, detail } = $derived(looks[recipient.state])}
          <ListRow title={recipient.name} {detail}>
            <Badge {tone}>{word}</Badge>
            <Button
              kind="ghost"
              icon={X}
              label="Stop sharing with {recipient.name}"
              onclick={() => askToStop(recipient)}
            />
          </ListRow>
        {:else}
          <Empty title="No venue gets it yet" />
        {/each}
      </Card>
    {/snippet}
  </Loaded>
</Page>
