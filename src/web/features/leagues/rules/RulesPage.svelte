<script lang="ts">
  import { api, resource } from "#web/platform/index.ts";
  import { Loaded, Page } from "#web/ui/index.ts";
  import { seasonHref } from "../words.ts";
  import RulesForm from "./RulesForm.svelte";

  let { id }: { id: string } = $props();
  const loaded = resource(() => api.call("GET /seasons/{id}", { id }));
</script>

<Page title={loaded.data ? `Rules of ${loaded.data.name}` : "Rules"} back={seasonHref(id)}>
  <Loaded from={loaded}>
    {#snippet children(season)}<RulesForm {season} />{/snippet}
  </Loaded>
</Page>
