<script lang="ts">
  import type { CorrectionPreview } from "#contract/corrections.ts";
  import { counted, ordinal } from "#domain/words.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Facts } from "#web/ui/index.ts";

  type Change = CorrectionPreview["changes"][number];

  let { tournament, preview }: { tournament: OpenTournament; preview: CorrectionPreview } = $props();
  const { prizePool, rake } = $derived(preview);

  const standing = ({ isEntered, place }: Change["before"]): string =>
    !isEntered ? "not entered" : place === null ? "in" : ordinal(place);
  const fromTo = (before: number, after: number): string =>
    `${tournament.money(before)} → ${tournament.money(after)}`;

  function describe({ before, after }: Change): string {
    const parts = [
      standing(before) !== standing(after) && `${standing(before)} → ${standing(after)}`,
      before.prize !== after.prize && `prize ${fromTo(before.prize, after.prize)}`,
      before.bounty !== after.bounty && `bounty ${fromTo(before.bounty, after.bounty)}`,
      before.bountyWon !== after.bountyWon && `bounties won ${fromTo(before.bountyWon, after.bountyWon)}`,
      after.tab < Math.min(0, before.tab) && `will owe ${tournament.money(-after.tab)}`,
    ].filter(Boolean);
    return parts.length > 0 ? parts.join(", ") : `balance ${fromTo(before.tab, after.tab)}`;
  }
</script>

<ul>
  {#each preview.steps as step, index (index)}<li>
      <strong>{step.replace(/^(Undo|Correction): /, "")}</strong>
    </li>{/each}
</ul>
{#if preview.changes.length > 0 || prizePool.before !== prizePool.after || rake.before !== rake.after}
  <div>
    <h3 class="eyebrow">What changes</h3>
    <Facts
      rows={[
        prizePool.before !== prizePool.after && {
          label: "Prize pool",
          value: fromTo(prizePool.before, prizePool.after),
        },
        rake.before !== rake.after && { label: "Rake", value: fromTo(rake.before, rake.after) },
        ...preview.changes.map((change) => ({ label: change.name, value: describe(change) })),
      ]}
    />
    {#if preview.moreChanges > 0}<p class="muted small">
        And {counted(preview.moreChanges, "more player")}.
      </p>{/if}
  </div>
{/if}
