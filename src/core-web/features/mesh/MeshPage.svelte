<script lang="ts">
  import CircleAlert from "@lucide/svelte/icons/circle-exclamation-point";
  import Network from "@lucide/svelte/icons/network";
  import RefreshCw from "@lucide/svelte/icons/refresh-cw";
  import ShieldAlert from "@lucide/svelte/icons/shield-exclamation-point";
  import { StaleNotice } from "#core-web/features/shell/index.ts";
  import { admin, formatAgo, formatNumber, refreshing, resource } from "#core-web/platform/index.ts";
  import { Button, Card, Empty, Loaded, Notice, Page, Stats } from "#web/ui/index.ts";
  import NetbirdCard from "./NetbirdCard.svelte";
  import PlacesCard from "./PlacesCard.svelte";
  import PlanCard from "./PlanCard.svelte";

  const loaded = refreshing(
    resource(() => admin.api.call("GET /admin/mesh")),
    2000,
  );
  const lookAgain = (): Promise<unknown> => admin.api.call("POST /admin/mesh/refresh").finally(loaded.reload);
</script>

<Page title="Mesh">
  {#snippet actions()}
    {#if loaded.data?.mesh}
      <Button icon={RefreshCw} label="Look again" wideText="Look again" onclick={lookAgain} />
    {/if}
  {/snippet}
  <StaleNotice of={loaded} />
  <Loaded from={loaded}>
    {#snippet children({ mesh })}
      {#if mesh}
        {const { fault, report, venues } = $derived(mesh)}
        {const byHand = $derived(report?.warnings.filter(({ isUnsafe }) => !isUnsafe) ?? [])}
        {#if fault}
          <Notice tone="danger" icon={CircleAlert} title={fault}>
            Core tries again every half minute, and goes on from where it stopped.
            {#if report}What follows was read {formatAgo(report.at)}.{/if}
          </Notice>
        {/if}
        {#each report?.warnings.filter(({ isUnsafe }) => isUnsafe) ?? [] as { title, manualStep }, at (at)}
          <Notice tone="danger" icon={ShieldAlert} {title}>{manualStep}</Notice>
        {/each}
        <Stats
          items={[
            { label: "Connected", value: formatNumber(venues.connected) },
            { label: "Away", value: formatNumber(venues.away) },
            { label: "Not joined", value: formatNumber(venues.ready + venues.preparing) },
            { label: "Need you", value: formatNumber(venues.trouble + venues.drifted) },
          ]}
        />
        <div class="columns" style:--column="380px">
          <div class="stack">
            <PlanCard {mesh} onchanged={loaded.reload} />
            {#if byHand.length > 0}
              <Card title="To do by hand">
                {#each byHand as { title, manualStep }, at (at)}
                  <div class="step">
                    <strong>{title}</strong>
                    <p class="muted small">{manualStep}</p>
                  </div>
                {/each}
              </Card>
            {/if}
            <NetbirdCard {mesh} />
          </div>
          <div class="stack"><PlacesCard {mesh} /></div>
        </div>
      {:else}
        <Card isFlush>
          <Empty
            icon={Network}
            title="This Core has no mesh"
            detail="With a Netbird server of your own, each venue gets a public address and support reaches its box, with no open port at the venue. Set CORE_NETBIRD_URL, CORE_NETBIRD_TOKEN and CORE_MESH_DOMAIN, then restart Core."
          />
        </Card>
      {/if}
    {/snippet}
  </Loaded>
</Page>

<style>
  .step {
    overflow-wrap: anywhere;
  }
  strong {
    font-weight: 500;
  }
</style>
