<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Plus from "@lucide/svelte/icons/plus";
  import type { BlockKind } from "#domain/structures/blocks.ts";
  import { sharedFrom } from "#web/features/sharing/index.ts";
  import { Badge, Button, ListRow, Sheet, useCloseSheet } from "#web/ui/index.ts";
  import { kinds } from "../kinds.ts";
  import type { Item } from "../library.ts";
  import { summaryOf } from "../summaries.ts";

  interface Props {
    kind: BlockKind;
    blocks: Item[];
    currentId: string;
    onpick: (id: string) => void;
    onnew: () => void;
  }

  let { kind, blocks, currentId, onpick, onnew }: Props = $props();
  const close = useCloseSheet();
  const ownFirst = $derived(blocks.toSorted((one, other) => Number(one.isBuiltin) - Number(other.isBuiltin)));

  function finish(choice: () => void): void {
    choice();
    close();
  }
</script>

<Sheet title="Choose a {kinds[kind].noun}" isFlush>
  {#each ownFirst as block (block.id)}
    <ListRow
      title={block.name}
      detail={summaryOf(block)}
      isCurrent={block.id === currentId}
      onclick={() => finish(() => onpick(block.id))}
    >
      {#if sharedFrom(block.id)}<Badge tone="info">Shared</Badge>{:else if !block.isBuiltin}<Badge>
          Yours
        </Badge>{/if}
      {#if block.id === currentId}<Check size={18} />{/if}
    </ListRow>
  {/each}
  {#snippet footer()}
    <Button isWide icon={Plus} onclick={() => finish(onnew)}>New {kinds[kind].noun}</Button>
  {/snippet}
</Sheet>
