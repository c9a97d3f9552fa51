<script lang="ts">
  import { untrack } from "svelte";
  import { ApiError } from "#client/http.ts";
  import type { Sent } from "#contract/index.ts";
  import { CorrectionPreview } from "#web/features/activity/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api } from "#web/platform/index.ts";
  import { Notice, Skeleton } from "#web/ui/index.ts";

  interface Props {
    tournament: OpenTournament;
    body: Sent<"POST /tournaments/{id}/corrections/preview", "body">;
  }

  /** What a refund or an amendment would change, kept up with the form and with the tournament. */
  let { tournament, body }: Props = $props();
  const preview = untrack(() => tournament).follow(() =>
    api.call("POST /tournaments/{id}/corrections/preview", { id: tournament.id, body }),
  );
  const problem = $derived(preview.error instanceof ApiError ? preview.error.problem : undefined);
</script>

{#if problem?.code === "nothing_changed"}
  <p class="muted small">Change the price or the tender to see what follows.</p>
{:else if preview.error}
  <Notice tone="warning" title={problem?.errors?.[0]?.message ?? preview.error.message} />
{:else if preview.data}
  <div class="stack preview">
    <h3 class="eyebrow">What will be recorded</h3>
    <CorrectionPreview {tournament} preview={preview.data} />
  </div>
{:else}
  <Skeleton />
{/if}

<style>
  .preview {
    gap: var(--s2);
    padding: var(--s3);
    border-radius: var(--radius);
    background: var(--well);
  }
</style>
