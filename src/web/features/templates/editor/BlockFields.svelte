<script lang="ts">
  import type { LibraryViews } from "#contract/templates.ts";
  import type { BlockKind } from "#domain/structures/blocks.ts";
  import { BuyInFields, ChipSetFields } from "#web/features/blocks/index.ts";
  import { PayoutFields } from "#web/features/payouts/index.ts";
  import { venue } from "#web/platform/index.ts";
  import { Card, TextField } from "#web/ui/index.ts";
  import type { Library } from "../library.ts";
  import BlindFields, { type Pairing } from "./BlindFields.svelte";

  interface Props {
    draft: LibraryViews[BlockKind];
    library: Library;
    pairing?: Pairing;
    isReadonly?: boolean;
  }

  let { draft = $bindable(), library, pairing, isReadonly }: Props = $props();
  const { currency } = $derived(venue.current);
</script>

{#if "levels" in draft}
  <BlindFields bind:draft {library} {pairing} {isReadonly} />
{:else}
  {#if !isReadonly}<Card><TextField label="Name" name="name" isFirst bind:value={draft.name} /></Card>{/if}
  {#if "denominations" in draft}
    <Card><ChipSetFields bind:denominations={draft.denominations} {isReadonly} /></Card>
  {:else if "buyIn" in draft}
    <Card><BuyInFields bind:value={draft} {currency} {isReadonly} /></Card>
  {:else}
    <PayoutFields bind:value={draft} {currency} {isReadonly} />
  {/if}
{/if}
