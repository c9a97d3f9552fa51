<script lang="ts">
  import FolderInput from "@lucide/svelte/icons/folder-input";
  import Medal from "@lucide/svelte/icons/medal";
  import Plus from "@lucide/svelte/icons/plus";
  import Settings from "@lucide/svelte/icons/sliders-horizontal";
  import { SharedTag } from "#web/features/sharing/index.ts";
  import { api, can } from "#web/platform/index.ts";
  import { Button, Card, Empty, Loaded, Page, sheets } from "#web/ui/index.ts";
  import { followLeagues } from "./follow.svelte.ts";
  import LeagueSheet from "./LeagueSheet.svelte";
  import SeasonRows from "./SeasonRows.svelte";

  const SEASONS_SHOWN = 4;
  const leagues = followLeagues(() => api.all("GET /leagues"));
  const add = (): void => sheets.open(LeagueSheet, {});
</script>

<Page title="Leagues" back="/more">
  {#snippet actions()}
    {#if can("floor") && leagues.data?.length}<Button kind="primary" icon={Plus} onclick={add}>
        New league
      </Button>{/if}
  {/snippet}
  <Loaded from={leagues}>
    {#snippet children(all)}
      <div class="columns" style:--column="420px">
        {#each all as league (league.id)}
          <Card title={league.name} isFlush>
            {#snippet actions()}
              <span class="row" style:max-width="40%"><SharedTag id={league.id} /></span>
              <Button
                kind="ghost"
                icon={Settings}
                label="Seasons and players of {league.name}"
                href="/leagues/{league.id}"
              />
            {/snippet}
            <SeasonRows {league} most={SEASONS_SHOWN} />
          </Card>
        {:else}
          <Card>
            <Empty
              icon={Medal}
              title="No leagues yet"
              detail="A league turns each night into points, and shows its table on the TVs and phones."
            >
              {#if can("floor")}<Button kind="primary" icon={Plus} onclick={add}>New league</Button>{/if}
              {#if can("admin")}<Button icon={FolderInput} href="/import">Import history</Button>{/if}
            </Empty>
          </Card>
        {/each}
      </div>
    {/snippet}
  </Loaded>
</Page>
