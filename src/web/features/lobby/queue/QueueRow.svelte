<script lang="ts" module>
  /** At an open desk, a tap on a reserved player buys them in. */
  export interface Selling {
    priceFor: (playerId: string) => string;
    sell: (playerId: string) => Promise<void>;
  }
</script>

<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import type { ReservationView } from "#contract/reservations.ts";
  import { PriceTag } from "#web/features/desk/index.ts";
  import { can, formatDateTime } from "#web/platform/index.ts";
  import { Button, ListRow } from "#web/ui/index.ts";
  import { cancel } from "./actions.ts";

  let { eventId, row, selling }: { eventId: string; row: ReservationView; selling?: Selling } = $props();
  const offer = $derived(row.status === "reserved" ? selling : undefined);
</script>

<div class="row line">
  <div class="grow">
    <ListRow
      title={row.position === null ? row.name : `${row.position}. ${row.name}`}
      detail={formatDateTime(row.at)}
      onclick={offer && (() => offer.sell(row.playerId))}
    >
      {#if offer}<PriceTag>{offer.priceFor(row.playerId)}</PriceTag>{/if}
    </ListRow>
  </div>
  {#if row.status !== "entered" && can("cashier")}
    <Button
      kind="ghost"
      icon={X}
      label="Cancel {row.name}'s reservation"
      onclick={() => cancel(eventId, row)}
    />
  {/if}
</div>

<style>
  .line {
    gap: 0;
    padding-right: var(--s2);
    border-top: 1px solid var(--line);
  }
</style>
