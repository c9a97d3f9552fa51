<script lang="ts">
  import ListVideo from "@lucide/svelte/icons/list-video";
  import Trash from "@lucide/svelte/icons/trash";
  import type { Playlist } from "#domain/programming/playlist.ts";
  import { signs } from "#web/features/sign-view/index.ts";
  import { api, can } from "#web/platform/index.ts";
  import { Button, ConfirmSheet, Empty, leaveFor, Page, sheets, Skeleton } from "#web/ui/index.ts";
  import { calendar } from "../calendar.ts";
  import PlaylistEditor from "./PlaylistEditor.svelte";
  import UsesCard from "./UsesCard.svelte";

  /** With no id, it is a new one. */
  let { id }: { id?: string } = $props();
  const playlist = $derived(calendar.playlist(id));

  function askToDelete({ id, name }: Playlist): void {
    async function run(): Promise<void> {
      await api.call("DELETE /playlists/{id}", { id });
      await leaveFor("/signage/playlists");
    }
    sheets.open(ConfirmSheet, {
      title: `Delete ${name}?`,
      detail: "Its slots leave the calendar with it. Its signs are kept.",
      action: { label: "Delete playlist", tone: "danger", run },
    });
  }
</script>

<Page title={playlist?.name ?? (id ? "Playlist" : "New playlist")} back="/signage/playlists" isNarrow={!id}>
  {#snippet actions()}
    {#if playlist && can("floor")}
      <Button
        icon={Trash}
        tone="danger"
        label="Delete playlist"
        wideText="Delete"
        onclick={() => askToDelete(playlist)}
      />
    {/if}
  {/snippet}
  {#if !calendar.isKnown || !signs.isKnown}
    <Skeleton />
  {:else if playlist}
    <div class="layout">
      <PlaylistEditor {playlist} />
      <UsesCard playlistId={playlist.id} />
    </div>
  {:else if id}
    <Empty icon={ListVideo} title="There is no such playlist" detail="It may have been deleted." />
  {:else}<PlaylistEditor />{/if}
</Page>

<style>
  .layout {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--s3);
  }
  @media (min-width: 1100px) {
    .layout {
      grid-template-columns: minmax(0, 1fr) 340px;
    }
  }
</style>
