<script lang="ts">
  import CircleHelp from "@lucide/svelte/icons/circle-question-mark";
  import type { EntryView } from "#contract/entries.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Button, ListRow } from "#web/ui/index.ts";
  import { tablemates } from "./record.ts";

  interface Props {
    tournament: OpenTournament;
    entry: EntryView;
    onpick: (by: string[], doesRebuy: boolean) => Promise<void>;
  }

  /** While a player may rebuy, each eliminator has two targets, so that the rebuy costs no further tap. */
  let { tournament, entry, onpick }: Props = $props();
  const price = $derived(tournament.money(tournament.settings.rebuy.amount));
  const firstName = $derived(entry.name.split(" ")[0]);
  const rows = $derived([
    { name: "Unknown", by: [] },
    ...tablemates(tournament, entry).map(({ id, name }) => ({ name, by: [id] })),
  ]);
</script>

<div class="row eyebrow heading">
  <span class="grow">Knocked out by</span>
  <span>With a {price} rebuy</span>
</div>
{#each rows as { name, by } (by[0] ?? "")}
  <div class="row line">
    <div class="grow">
      <ListRow
        title={name}
        icon={by.length === 0 ? CircleHelp : undefined}
        onclick={() => onpick(by, false)}
      />
    </div>
    <Button
      tone="info"
      label="{firstName} rebuys for {price}, knocked out by {name}"
      onclick={() => onpick(by, true)}
    >
      <span><span class="truncate who">{firstName}</span> rebuys</span>
    </Button>
  </div>
{/each}

<style>
  .heading {
    padding: 6px var(--s4);
    background: var(--chrome);
  }
  .who {
    display: inline-block;
    max-width: 9ch;
    vertical-align: bottom;
  }
  .line {
    padding: 2px var(--s4) 2px 0;
  }
  .line + .line {
    border-top: 1px solid var(--line);
  }
</style>
