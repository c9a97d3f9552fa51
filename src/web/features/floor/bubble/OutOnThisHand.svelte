<script lang="ts">
  import { untrack } from "svelte";
  import { ordinal } from "#domain/words.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api } from "#web/platform/index.ts";
  import { Facts } from "#web/ui/index.ts";
  import type { HandForHand } from "./words.ts";

  let { tournament, handForHand }: { tournament: OpenTournament; handForHand: HandForHand } = $props();
  const outIds = $derived(
    handForHand.busts.filter(({ didRebuy }) => !didRebuy).map(({ entryId }) => entryId),
  );
  const results = untrack(() => tournament).follow(async () =>
    outIds.length > 0 ? api.all("GET /tournaments/{id}/results", { id: tournament.id }) : [],
  );
  const out = $derived((results.data ?? []).filter(({ entryId }) => outIds.includes(entryId)));
  const rows = $derived(
    out.map(({ name, place, prize }) => {
      const isTied = out.filter((other) => other.place === place).length > 1;
      const finish = place === null ? "" : `${isTied ? "Tied " : ""}${ordinal(place)}`;
      return { label: name, value: prize > 0 ? `${finish} · ${tournament.money(prize)}` : finish };
    }),
  );
</script>

{#if rows.length > 0}
  <div class="stack" style:--gap="var(--s1)" role="group" aria-label="Out on this hand">
    <h3 class="eyebrow">Out on this hand</h3>
    <Facts {rows} />
  </div>
{/if}
