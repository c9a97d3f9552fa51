<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import { fromStore } from "svelte/store";
  import type { SeasonView } from "#contract/leagues.ts";
  import { saveFile } from "#web/features/exports/index.ts";
  import { api, live, resource } from "#web/platform/index.ts";
  import { Button, Loaded, Segmented, Sheet } from "#web/ui/index.ts";
  import { drawTable } from "./share.ts";

  let { season }: { season: SeasonView } = $props();
  let limit = $state(10);
  const branding = fromStore(live.view("branding"));
  const picture = resource(async () => {
    const colors = branding.current?.theme.colors;
    if (!colors) return undefined;
    const { items } = await api.call("GET /seasons/{id}/standings", { id: season.id, query: { limit } });
    return drawTable(
      season,
      items.filter(({ isGuest }) => !isGuest),
      colors,
    );
  });
  let src = $state<string>();
  $effect(() => {
    const url = (src = picture.data && URL.createObjectURL(picture.data));
    return () => url && URL.revokeObjectURL(url);
  });
</script>

<Sheet title="Picture to share" isTall>
  {#snippet top()}
    <Segmented
      label="How many"
      options={[10, 20, 50].map((value) => ({ value, label: `Top ${value}` }))}
      bind:value={limit}
    />
  {/snippet}
  <Loaded from={picture}><img {src} alt="The top of the table, by public names" /></Loaded>
  {#snippet footer()}
    <Button
      isWide
      kind="primary"
      icon={Download}
      disabled={!picture.data}
      onclick={() => picture.data && saveFile(picture.data, `${season.leagueName} ${season.name}.png`)}
    >
      Save picture
    </Button>
  {/snippet}
</Sheet>

<style>
  img {
    width: 100%;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
</style>
