<script lang="ts">
  import Copy from "@lucide/svelte/icons/copy";
  import FileBraces from "@lucide/svelte/icons/file-braces";
  import Pencil from "@lucide/svelte/icons/pencil";
  import Plus from "@lucide/svelte/icons/plus";
  import { goto } from "$app/navigation";
  import type { LeagueRole } from "#contract/leagues.ts";
  import { counted, fold } from "#domain/words.ts";
  import { saveFile } from "#web/features/exports/index.ts";
  import { sharedFrom, SharedNotice } from "#web/features/sharing/index.ts";
  import { api, can } from "#web/platform/index.ts";
  import {
    Badge,
    Button,
    Card,
    Empty,
    ListRow,
    Loaded,
    LoadMore,
    Page,
    SearchBox,
    Segmented,
    sheets,
    toast,
  } from "#web/ui/index.ts";
  import { followLeagues } from "./follow.svelte.ts";
  import LeagueSheet from "./LeagueSheet.svelte";
  import PickPlayerSheet from "./PickPlayerSheet.svelte";
  import SeasonRows from "./SeasonRows.svelte";
  import SeasonSheet from "./SeasonSheet.svelte";

  let { id }: { id: string } = $props();
  const PAGE = 50;
  const league = followLeagues(() => api.call("GET /leagues/{id}", { id }));
  const roles = followLeagues(() => api.all("GET /leagues/{id}/players", { id }));
  let search = $state("");
  let limit = $state(PAGE);
  const found = $derived(roles.data?.filter(({ name }) => fold(name).includes(fold(search))) ?? []);

  const setRole = (playerId: string, role: LeagueRole["role"]): Promise<unknown> =>
    api.call("PUT /leagues/{id}/players/{playerId}", { id, playerId, body: { role } });
  const addMember = (): void =>
    sheets.open(PickPlayerSheet, { title: "Add a member", onpick: (player) => setRole(player.id, "member") });

  const from = $derived(sharedFrom(id));
  async function openCopy(): Promise<void> {
    const copy = await api.call("POST /leagues/{id}/duplicate", { id });
    await goto(`/leagues/${copy.id}`);
    toast.success(`Made ${copy.name}`);
  }

  async function save(): Promise<void> {
    saveFile(
      await api.download("GET /archive", { query: { leagueId: id } }),
      `${league.data?.name ?? "League"}.json`,
    );
  }
</script>

<Page title={league.data?.name ?? "League"} back="/leagues">
  {#snippet actions()}
    {#if can("admin") && league.data}<Button
        icon={FileBraces}
        label="Export as JSON"
        wideText="Export"
        onclick={save}
      />{/if}
    {#if can("floor") && league.data}<Button
        icon={Copy}
        label="Duplicate"
        wideText="Duplicate"
        onclick={openCopy}
      />{/if}
    {#if can("floor") && league.data && !from}<Button
        icon={Pencil}
        onclick={() => sheets.open(LeagueSheet, { league: league.data })}
      >
        Edit
      </Button>{/if}
  {/snippet}
  <Loaded from={league}>
    {#snippet children(loaded)}
      {#if from}<SharedNotice
          {from}
          detail="Its name, seasons and rules are set there. Its members, nights and table are this venue's."
        />{/if}
      {#if loaded.description}<p class="muted">{loaded.description}</p>{/if}
      <div class="columns" style:--column="400px">
        <Card title="Seasons" isFlush>
          {#snippet actions()}
            {#if can("floor") && !from}
              <Button
                kind="ghost"
                icon={Plus}
                onclick={() => sheets.open(SeasonSheet, { leagueId: id, last: loaded.seasons[0] })}
              >
                New season
              </Button>
            {/if}
          {/snippet}
          <SeasonRows league={loaded} />
        </Card>
        <Card title="Members and guests" isFlush>
          {#snippet actions()}
            {#if can("floor")}<Button kind="ghost" icon={Plus} onclick={addMember}>Add</Button>{/if}
          {/snippet}
          {#if (roles.data?.length ?? 0) > 12}<div class="search">
              <SearchBox label="Find a player" bind:value={search} />
            </div>{/if}
          {#each found.slice(0, limit) as { playerId, name, role, played } (playerId)}
            <ListRow title={name} detail={counted(played, "night")}>
              {#if can("floor")}
                <Segmented
                  label="{name} is a"
                  options={[
                    { value: "member", label: "Member" },
                    { value: "guest", label: "Guest" },
                  ]}
                  bind:value={() => role, (next) => void setRole(playerId, next).catch(toast.error)}
                />
              {:else if role === "guest"}<Badge>Guest</Badge>{/if}
            </ListRow>
          {:else}
            <Empty title={search ? "Nobody matches" : "Nobody has played yet"} />
          {/each}
          {#if found.length > limit}<LoadMore onclick={() => (limit += PAGE)} />{/if}
        </Card>
      </div>
    {/snippet}
  </Loaded>
</Page>

<style>
  .search {
    padding: 0 var(--s3) var(--s3);
  }
</style>
