<script lang="ts">
  import Archive from "@lucide/svelte/icons/archive";
  import Diff from "@lucide/svelte/icons/diff";
  import Pencil from "@lucide/svelte/icons/pencil";
  import Sigma from "@lucide/svelte/icons/sigma";
  import Trash from "@lucide/svelte/icons/trash";
  import Users from "@lucide/svelte/icons/users";
  import { goto } from "$app/navigation";
  import type { SeasonView } from "#contract/leagues.ts";
  import { sharedFrom } from "#web/features/sharing/index.ts";
  import { api, can } from "#web/platform/index.ts";
  import { ListRow, Sheet, sheets, toast, useCloseSheet } from "#web/ui/index.ts";
  import PickPlayerSheet from "../PickPlayerSheet.svelte";
  import SeasonSheet from "../SeasonSheet.svelte";
  import { seasonHref, spanOf } from "../words.ts";
  import AdjustSheet from "./AdjustSheet.svelte";

  let { season }: { season: SeasonView } = $props();
  const { id, name, leagueId } = $derived(season);
  const from = $derived(sharedFrom(id));
  const close = useCloseSheet();

  /** Takes what it needs before the sheet, and its props with it, are gone. */
  function instead(open: (of: SeasonView) => void): void {
    open(season);
    close();
  }

  const adjust = (of: SeasonView): void =>
    sheets.open(PickPlayerSheet, {
      title: "Whose points?",
      onpick: (player) => sheets.open(AdjustSheet, { season: of, player }),
    });

  async function archive(): Promise<void> {
    const seasonId = id;
    await api.call("POST /seasons/{id}/archive", { id });
    const undo = { label: "Undo", run: () => api.call("POST /seasons/{id}/reopen", { id: seasonId }) };
    toast.success(`Archived ${name}`, can("admin") ? undo : undefined);
    close();
  }

  async function remove(): Promise<void> {
    await api.call("DELETE /seasons/{id}", { id });
    await goto("/leagues");
  }
</script>

<Sheet title={name} isFlush>
  {#if !season.isArchived}
    <ListRow
      icon={Sigma}
      title="Rules"
      detail={from ? `Set at ${from}` : "Points, totals, tie-breaks and rescoring"}
      href="{seasonHref(id)}/rules"
    />
    <ListRow icon={Diff} title="Adjust a player's points" onclick={() => instead(adjust)} />
    {#if !from}
      <ListRow
        icon={Pencil}
        title="Name and dates"
        detail={spanOf(season)}
        onclick={() => instead((of) => sheets.open(SeasonSheet, { leagueId, season: of }))}
      />{/if}
  {/if}
  <ListRow icon={Users} title="Members, guests and other seasons" href="/leagues/{leagueId}" />
  {#if !season.isArchived}
    <ListRow
      icon={Archive}
      title="Archive"
      detail="Freezes the table. Only an admin can take it out again."
      onclick={archive}
    />
  {:else if can("admin")}
    <ListRow
      icon={Archive}
      title="Take out of the archive"
      onclick={() => api.call("POST /seasons/{id}/reopen", { id }).then(close)}
    />
  {/if}
  {#if can("admin") && season.nights === 0 && !from}<ListRow
      icon={Trash}
      title="Delete"
      onclick={remove}
    />{/if}
</Sheet>
