<script lang="ts">
  import Pencil from "@lucide/svelte/icons/pencil";
  import { counted } from "#domain/words.ts";
  import { Badge, Button, Card, ListRow, sheets } from "#web/ui/index.ts";
  import { resolutionOf } from "../health.ts";
  import { screens } from "../screens.ts";
  import { pair } from "./pair.ts";
  import PairSheet from "./PairSheet.svelte";

  const MOST_SHOWN = 6;
  const others = $derived(screens.waiting.length - MOST_SHOWN);
</script>

{#if screens.waiting.length > 0}
  <Card title="Waiting to be paired" isFlush>
    {#each screens.waiting.slice(0, MOST_SHOWN) as { code, health } (code)}
      <div class="row waiting">
        <ListRow title={code} detail={resolutionOf(health)} onclick={() => pair({ code })}>
          <Badge tone="success">Pair</Badge>
        </ListRow>
        <Button
          kind="ghost"
          icon={Pencil}
          label="Name {code}, or put it in an old screen's place"
          onclick={() => sheets.open(PairSheet, { code })}
        />
      </div>
    {/each}
    {#if others > 0}
      <ListRow
        title="Type a code"
        detail="{counted(others, 'more screen')} waiting"
        onclick={() => sheets.open(PairSheet, {})}
      />
    {/if}
  </Card>
{/if}

<style>
  .waiting {
    gap: 0;
    padding-right: var(--s1);
  }
  .waiting + .waiting {
    border-top: 1px solid var(--line);
  }
  .waiting :global(.title) {
    font-family: var(--mono);
    font-size: var(--text-xl);
    font-weight: 600;
    letter-spacing: 0.08em;
    line-height: 1.3;
  }
</style>
