<script lang="ts">
  import { followShared, sharedFrom } from "#web/features/sharing/index.ts";
  import { api } from "#web/platform/index.ts";
  import { Loaded, Page } from "#web/ui/index.ts";
  import { seasonHref } from "../words.ts";
  import RulesForm from "./RulesForm.svelte";
  import SharedRules from "./SharedRules.svelte";

  let { id }: { id: string } = $props();
  const loaded = followShared(() => api.call("GET /seasons/{id}", { id }));
  const from = $derived(sharedFrom(id));
</script>

<Page title={loaded.data ? `Rules of ${loaded.data.name}` : "Rules"} back={seasonHref(id)}>
  <Loaded from={loaded}>
    {#snippet children(season)}{#if from}<SharedRules {season} {from} />{:else}<RulesForm
          {season}
        />{/if}{/snippet}
  </Loaded>
</Page>
