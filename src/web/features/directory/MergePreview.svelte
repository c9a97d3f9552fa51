<script lang="ts">
  import ArrowUpDown from "@lucide/svelte/icons/arrow-up-down";
  import Ban from "@lucide/svelte/icons/ban";
  import type { PlayerView } from "#contract/players.ts";
  import { api, resource } from "#web/platform/index.ts";
  import { Badge, Button, Card, Facts, ListRow, Loaded, Notice } from "#web/ui/index.ts";
  import { merge, tellApart } from "./merging.ts";
  import { barInWords, telling } from "./words.ts";

  interface Props {
    player: PlayerView;
    other: PlayerView;
    onsaved: () => void;
    ondone: () => void;
  }

  let { player, other, onsaved, ondone }: Props = $props();
  let isSwapped = $state(false);
  const pair = $derived(isSwapped ? { kept: other, duplicate: player } : { kept: player, duplicate: other });
  const preview = resource(() =>
    api.call("GET /players/{id}/merges/{duplicateId}", { id: pair.kept.id, duplicateId: pair.duplicate.id }),
  );
</script>

<Card isFlush>
  <ListRow title={pair.kept.name} detail={telling(pair.kept)}><Badge tone="success">Kept</Badge></ListRow>
  <ListRow title={pair.duplicate.name} detail={telling(pair.duplicate)}><Badge>Duplicate</Badge></ListRow>
</Card>
<Loaded from={preview}>
  {#snippet children({ merged, refusal })}
    {#if refusal}
      <Notice tone="warning" icon={Ban} title={refusal} />
    {:else}
      <Button kind="ghost" icon={ArrowUpDown} onclick={() => (isSwapped = !isSwapped)}>
        Keep the other one
      </Button>
      <h3 class="eyebrow">After the merge</h3>
      <Facts
        rows={[
          { label: "Name", value: merged.name },
          merged.nickname !== null && { label: "Nickname", value: merged.nickname },
          merged.email !== null && { label: "Email", value: merged.email },
          merged.phone !== null && { label: "Phone", value: merged.phone },
          { label: "Visits", value: String(merged.visits) },
        ]}
      />
      {#if merged.barred}<Notice tone="warning" icon={Ban} title={barInWords(merged.barred)} />{/if}
      <p class="muted small">Both names and both cards will find this player. You can undo it at any time.</p>
      <div class="row">
        <Button isWide onclick={() => tellApart(pair, onsaved).then(ondone)}>Two people</Button>
        <Button kind="primary" isWide onclick={() => merge(pair, onsaved).then(ondone)}>Merge</Button>
      </div>
    {/if}
  {/snippet}
</Loaded>
