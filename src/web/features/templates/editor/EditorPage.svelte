<script lang="ts">
  import type { Kind } from "#domain/structures/blocks.ts";
  import { can, resource } from "#web/platform/index.ts";
  import { Button, Empty, Loaded, Page } from "#web/ui/index.ts";
  import { kinds, listHref, NEW } from "../kinds.ts";
  import { loadLibrary, type Item } from "../library.ts";
  import Editor from "./Editor.svelte";

  let { kind, id }: { kind: Kind; id: string } = $props();
  const loaded = resource(loadLibrary);
  const items: Item[] = $derived(loaded.data?.[kind] ?? []);
  const item = $derived(items.find((each) => each.id === id));
  const { noun, icon } = $derived(kinds[kind]);
</script>

<Loaded from={loaded}>
  {#snippet children(library)}
    {#if item ?? (id === NEW && can("admin"))}
      <Editor {kind} {item} {library} />
    {:else}
      <Page title="Templates" back={listHref(kind)}>
        <Empty {icon} title={id === NEW ? `Only an admin can add a ${noun}` : `There is no such ${noun}`}>
          <Button href={listHref(kind)}>See the list</Button>
        </Empty>
      </Page>
    {/if}
  {/snippet}
</Loaded>
