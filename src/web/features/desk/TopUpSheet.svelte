<script lang="ts">
  import type { EntryView } from "#contract/entries.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { formatNumber } from "#web/platform/index.ts";
  import { Form, NumberField, Sheet, useCloseSheet } from "#web/ui/index.ts";
  import type { Tender } from "./tender.ts";
  import TenderChoice from "./TenderChoice.svelte";
  import { needsStack, priceFor, sellTopUp, topUpLabels, type TopUpKind } from "./top-ups.ts";

  interface Props {
    tournament: OpenTournament;
    entry: EntryView;
    kind: TopUpKind;
    tender?: Tender;
    onsold?: () => void;
  }

  /** One rebuy or add-on for a player already chosen. */
  let { tournament, entry, kind, tender = "cash", onsold }: Props = $props();
  const close = useCloseSheet();
  let stack = $state<number | null>(null);

  const sell = (): Promise<void> =>
    sellTopUp(tournament, { kind, entry, tender, stack: stack ?? undefined }, () => {
      onsold?.();
      close();
    });
</script>

<Sheet title="{topUpLabels[kind]} for {entry.name}">
  <Form
    onsubmit={sell}
    submitLabel="Sell {formatNumber(tournament.settings[kind].chips)} chips for {tournament.money(
      priceFor(tournament, entry, kind),
    )}"
  >
    {#if kind === "rebuy" && needsStack(tournament, entry)}
      <NumberField
        label="Their stack now"
        name="stack"
        whenEmpty=""
        hint="A rebuy takes {formatNumber(tournament.settings.rebuy.maxStack ?? 0)} chips or fewer."
        isFirst
        bind:value={stack}
      />
    {/if}
    <TenderChoice bind:value={tender} />
  </Form>
</Sheet>
