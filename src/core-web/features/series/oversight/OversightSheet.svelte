<script lang="ts">
  import type { ListedSeries } from "#contract/core/series.ts";
  import { admin } from "#core-web/platform/index.ts";
  import { leaderboardPath } from "#domain/series/words.ts";
  import { Button, Form, Notice, Sheet, TextField, useCloseSheet } from "#web/ui/index.ts";
  import { detailOf } from "../words.ts";

  let { series, onchange }: { series: ListedSeries; onchange: () => void } = $props();
  const close = useCloseSheet();
  const { id, takenDownFor } = $derived(series);
  let reason = $state("");

  async function turn(): Promise<void> {
    if (takenDownFor === null)
      await admin.api.call("POST /admin/series/{id}/take-down", { id, body: { reason } });
    else await admin.api.call("POST /admin/series/{id}/restore", { id });
    onchange();
    close();
  }
</script>

<Sheet title={series.name}>
  {#if takenDownFor === null}
    <Form onsubmit={turn} submitLabel="Take it down" tone="danger">
      <p class="muted">{detailOf(series)}</p>
      <p>
        Taken down, it leaves its public page and its venues, and a final that has not started is called off.
        You can put it back.
      </p>
      <TextField
        label="Why"
        name="reason"
        hint="Its organiser is shown this."
        maxlength={200}
        bind:value={reason}
      />
      {#snippet actions()}<Button href={leaderboardPath(id)}>See its page</Button>{/snippet}
    </Form>
  {:else}
    <Form onsubmit={turn} submitLabel="Put it back">
      <Notice tone="danger" title="Taken down">{takenDownFor}</Notice>
    </Form>
  {/if}
</Sheet>
