<script lang="ts">
  import LogOut from "@lucide/svelte/icons/log-out";
  import type { SeriesView } from "#contract/series.ts";
  import { core } from "#web/features/link/index.ts";
  import { api, can } from "#web/platform/index.ts";
  import { Button, Card, ConfirmSheet, CopyBox, Loaded, Page, sheets } from "#web/ui/index.ts";
  import QrCode from "#web/ui/QrCode.svelte";
  import FinalCard from "./FinalCard.svelte";
  import { followSeries } from "./follow.svelte.ts";
  import Invitation from "./Invitation.svelte";
  import Qualifiers from "./Qualifiers.svelte";
  import { spanOf } from "./words.ts";

  let { id }: { id: string } = $props();
  const loaded = followSeries(() => api.call("GET /series/{id}", { id }));

  function askToLeave({ name, final }: SeriesView): void {
    const hosted = final?.hosting?.state === "planned" ? " The final that you host is called off." : "";
    sheets.open(ConfirmSheet, {
      title: `Leave ${name}?`,
      detail: `This venue's nights leave the leaderboard, and its players lose their points from them.${hosted}`,
      action: {
        label: "Leave",
        tone: "danger",
        run: () => api.call("PUT /series/{id}/answer", { id, body: { answer: "declined" } }),
      },
    });
  }
</script>

<Page title={loaded.data?.name ?? "Series"} back="/series" isNarrow={loaded.data?.answer !== "accepted"}>
  <Loaded from={loaded}>
    {#snippet children(series)}
      {#if series.answer !== "accepted"}
        <Invitation {series} title={series.answer ? "This venue is not taking part" : "You are invited"} />
      {:else}
        <div class="layout">
          <div class="stack">
            {#if series.final}<FinalCard {series} final={series.final} />{/if}
            <Qualifiers {series} />
          </div>
          <div class="stack">
            {#if core.url}
              {const url = $derived(core.url + series.path)}
              <Card title="Leaderboard">
                <div class="code"><QrCode text={url} label="QR code of the public leaderboard" /></div>
                <CopyBox text={url} label="Copy the address" />
                <div class="row">
                  <Button isWide href={url}>Open</Button>
                  <Button isWide href="{url}/tv">For a TV</Button>
                </div>
              </Card>
            {/if}
            <Card title="Rules">
              <p><strong>{spanOf(series)}.</strong> {series.rules}</p>
              <code class="small">{series.formula}</code>
              <p class="muted small">The organiser sets these.</p>
            </Card>
            {#if can("admin")}
              <Button kind="ghost" tone="danger" icon={LogOut} onclick={() => askToLeave(series)}>
                Leave the series
              </Button>
            {/if}
          </div>
        </div>
      {/if}
    {/snippet}
  </Loaded>
</Page>

<style>
  .layout {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--s3);
  }
  @media (min-width: 1000px) {
    .layout {
      grid-template-columns: minmax(0, 1fr) 340px;
    }
  }
  .code {
    align-self: center;
    width: 200px;
  }
  code {
    font-family: var(--mono);
    white-space: pre-wrap;
  }
</style>
