<script lang="ts">
  import type { CoreView } from "#contract/link.ts";
  import { Card, Disclosure } from "#web/ui/index.ts";
  import { changes } from "./actions.ts";
  import LeftBehindList from "./LeftBehindList.svelte";

  let { core }: { core: CoreView } = $props();
  const count = $derived(core.superseded);
  let isOpen = $state(false);
</script>

{#if core.hasUnreviewed}
  <Card title="Left behind by a restore">
    <p>
      Core holds {changes(count)} that this box lacks. They count for nothing, so do again here whatever still matters.
    </p>
    <LeftBehindList {count} isNew />
  </Card>
{:else}
  <Card>
    <Disclosure title="Left behind by a restore" summary={changes(count)} bind:isOpen>
      {#if isOpen}<LeftBehindList {count} />{/if}
    </Disclosure>
  </Card>
{/if}
