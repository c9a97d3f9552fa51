<script lang="ts">
  import Palette from "@lucide/svelte/icons/palette";
  import { sharedFrom } from "#web/features/sharing/index.ts";
  import { api, can, resource } from "#web/platform/index.ts";
  import { Empty, Loaded, Page } from "#web/ui/index.ts";
  import ThemeEditor from "./ThemeEditor.svelte";

  let { id, isCopy = false }: { id: string; isCopy?: boolean } = $props();
  const themes = resource(() => api.all("GET /themes"));
  const source = $derived(themes.data?.find((theme) => theme.id === id));
  const isNew = $derived(isCopy || source?.isBuiltin === true || sharedFrom(id) !== undefined);
</script>

<Page title={isNew ? "New theme" : "Edit theme"} back="/screens/themes?theme={id}">
  <Loaded from={themes}>
    {#if !can("admin")}
      <Empty icon={Palette} title="Only an admin can change themes" />
    {:else if source}
      <ThemeEditor {source} {isNew} />
    {:else}
      <Empty icon={Palette} title="There is no such theme" detail="It may have been deleted." />
    {/if}
  </Loaded>
</Page>
