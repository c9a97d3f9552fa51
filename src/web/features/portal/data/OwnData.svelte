<script lang="ts">
  import { ownApi } from "../me.svelte.ts";
  import { dayOf } from "../parts/dates.ts";
  import { createSubmit } from "../parts/submit.svelte.ts";
  import { words } from "./words.ts";

  /** The browser reads the file after the click has returned. */
  const URL_KEPT_MS = 60_000;

  const say = $derived(words.current);
  let requestedAt = $state<string | null>(null);
  let isConfirming = $state(false);
  ownApi.call("GET /play/me/erasure-request").then(
    (request) => ({ requestedAt } = request),
    () => undefined,
  );

  const download = createSubmit(async () => {
    const data = await ownApi.call("GET /play/me/export", { isSlow: true });
    const href = URL.createObjectURL(new Blob([JSON.stringify(data, null, 2)], { type: "application/json" }));
    const name = `felt-player-data-${data.at.slice(0, 10)}.json`;
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), URL_KEPT_MS);
  });

  const request = createSubmit(async () => {
    if (requestedAt !== null) ({ requestedAt } = await ownApi.call("DELETE /play/me/erasure-request"));
    else if (isConfirming) ({ requestedAt } = await ownApi.call("PUT /play/me/erasure-request"));
    else {
      isConfirming = true;
      return;
    }
    isConfirming = false;
  });
</script>

{#snippet faultOf({ fault }: { fault: string | null })}
  {#if fault}<p class="toned" data-tone="danger" role="alert">{fault}</p>{/if}
{/snippet}

<form class="padded stack" onsubmit={download.submit}>
  <p class="muted">{say.exportWhy}</p>
  {@render faultOf(download)}
  <button class="action" aria-busy={download.isBusy}>{say.download}</button>
</form>
<form class="padded stack erasing" onsubmit={request.submit}>
  <p class={{ muted: requestedAt === null && !isConfirming }} aria-live="polite">
    {requestedAt === null ? (isConfirming ? say.sure : say.eraseWhy) : say.asked(dayOf(requestedAt))}
  </p>
  {@render faultOf(request)}
  <button class={["action", { toned: requestedAt === null }]} data-tone="danger" aria-busy={request.isBusy}>
    {requestedAt === null ? (isConfirming ? say.confirm : say.ask) : say.takeBack}
  </button>
  {#if isConfirming}
    <button type="button" class="action" onclick={() => (isConfirming = false)}>{say.keep}</button>
  {/if}
</form>

<style>
  .erasing {
    border-top: 1px solid var(--line);
  }
</style>
