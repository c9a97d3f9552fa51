<script lang="ts" module>
  /** Outlives the page, so that coming back from a profile finds the list as it was. */
  const asked = $state({ text: "", shown: "all" });
</script>

<script lang="ts">
  import Upload from "@lucide/svelte/icons/upload";
  import UserPlus from "@lucide/svelte/icons/user-plus";
  import { beforeNavigate } from "$app/navigation";
  import { looksScanned } from "#domain/players/cards.ts";
  import { Requests } from "#web/features/erasure/index.ts";
  import { ExportButton } from "#web/features/exports/index.ts";
  import { can, venue } from "#web/platform/index.ts";
  import { Button, Card, Page, SearchBox, Segmented, sheets } from "#web/ui/index.ts";
  import AddPlayerSheet from "./AddPlayerSheet.svelte";
  import Duplicates from "./Duplicates.svelte";
  import PlayerList from "./PlayerList.svelte";

  let list = $state<{ reload: () => void }>();
  const text = $derived(asked.text.trim());
  const options = $derived([
    { value: "all", label: "Everyone" },
    { value: "barred", label: "Barred" },
    ...(can("floor") ? [{ value: "duplicates", label: "Duplicates" }] : []),
  ]);

  beforeNavigate(({ to }) => {
    if (!to?.url.pathname.startsWith("/directory")) Object.assign(asked, { text: "", shown: "all" });
  });

  function add(): void {
    const isName = !looksScanned(text) && !/[@\d]/.test(text);
    sheets.open(AddPlayerSheet, { name: isName ? text : "", onsaved: () => list?.reload() });
  }
</script>

<Page title="Directory" back="/more" isNarrow>
  {#snippet actions()}
    {#if can("floor")}<ExportButton kind="venue" id="" name={venue.current.name} first="players" />
      <Button icon={Upload} href="/directory/import" label="Import" wideText="Import" />
    {/if}
    {#if can("cashier")}<Button
        kind="primary"
        icon={UserPlus}
        onclick={add}
        label="Add"
        wideText="Add"
      />{/if}
  {/snippet}
  {#if can("floor")}<Requests />{/if}
  <Segmented label="Show" {options} bind:value={asked.shown} />
  {#if asked.shown === "duplicates" && can("floor")}
    <Duplicates bind:this={list} />
  {:else}
    <SearchBox label={can("cashier") ? "Name, email or phone" : "Name"} bind:value={asked.text} />
    <Card isFlush>
      {#key asked.shown}
        <PlayerList {text} only={asked.shown === "barred" ? "barred" : undefined} bind:this={list} />
      {/key}
    </Card>
  {/if}
</Page>
