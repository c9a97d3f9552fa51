<script lang="ts">
  import CircleAlert from "@lucide/svelte/icons/circle-exclamation-point";
  import type { RulesPreview } from "#contract/standings.ts";
  import { counted } from "#domain/words.ts";
  import { formatPoints } from "#web/platform/index.ts";
  import { Button, Notice, Sheet, useCloseSheet } from "#web/ui/index.ts";
  import Movement from "../season/Movement.svelte";
  import "../season/table.css";

  let { preview, save }: { preview: RulesPreview; save: () => Promise<void> } = $props();
  const close = useCloseSheet();
  const { problems, rows, changedPlayers, rescoredNights } = $derived(preview);
  const isWhole = $derived(rows.every(({ after }) => Number.isInteger(after.total)));
</script>

<Sheet title="The table with these rules" isTall={problems.length === 0}>
  {#if problems.length > 0}
    <Notice tone="danger" icon={CircleAlert} title="These rules cannot be saved">
      <ul>
        {#each problems as problem, index (index)}<li>{problem}</li>{/each}
      </ul>
    </Notice>
  {:else}
    <p>
      {changedPlayers === 0
        ? "Nobody's total or rank changes."
        : `The total or rank of ${counted(changedPlayers, "player")} changes.`}
    </p>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (A list that scrolls must be in reach of the keyboard.) -->
    <table tabindex="0" class="league-table" aria-label="Before and after">
      <thead><tr><th class="rank">#</th><th class="who">Player</th><th>Before</th><th>After</th></tr></thead>
      <tbody>
        {#each rows as { playerId, name, before, after } (playerId)}
          <tr>
            <td class="rank">{after.rank ?? ""}</td>
            <td class="who cell">
              {name}
              {#if after.rank && before.rank}<Movement places={before.rank - after.rank} />{/if}
            </td>
            <td class="muted cell">{formatPoints(before.total)}</td>
            <td class="total cell">{formatPoints(after.total, isWhole)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
  {#snippet footer()}
    <Button isWide onclick={close}>Back</Button>
    <Button isWide kind="primary" disabled={problems.length > 0} onclick={save}>
      {rescoredNights > 0 ? "Rescore" : "Save rules"}
    </Button>
  {/snippet}
</Sheet>

<style>
  table .cell {
    padding: var(--s2);
  }
</style>
