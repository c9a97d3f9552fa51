<script lang="ts">
  import type { OpenTournament } from "#web/features/tournament/index.ts";

  interface Props {
    tournament: OpenTournament;
    names: string[];
    columns: { label: string; amounts: number[]; exact?: number[]; isChosen: boolean }[];
  }

  let { tournament, names, columns }: Props = $props();
</script>

<!-- Large amounts may need to scroll sideways, which a keyboard must be able to do too. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div role="group" aria-label="Each method, side by side" tabindex="0">
  <table class="tabular small">
    <thead>
      <tr>
        <th class="eyebrow">Player</th>
        {#each columns as { label, isChosen } (label)}<th class={["eyebrow", { chosen: isChosen }]}>
            {label}
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each names as name, index (index)}
        <tr>
          <th scope="row" class="truncate">{name}</th>
          {#each columns as { label, amounts, exact, isChosen } (label)}<td class={{ chosen: isChosen }}>
              {tournament.money(amounts[index] ?? 0)}
              {#if exact}<span class="muted exact">
                  <span class="unseen">exactly</span>
                  {tournament.money(exact[index] ?? 0)}
                </span>{/if}
            </td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    margin: 0 calc(-1 * var(--s2));
    overflow-x: auto;
  }
  table {
    width: 100%;
    border-spacing: 0;
  }
  th,
  td {
    padding: var(--s2) 6px;
    text-align: right;
    white-space: nowrap;
  }
  th:first-child {
    width: 40%;
    min-width: 72px;
    max-width: 0;
    text-align: left;
  }
  tbody th {
    font-weight: 500;
  }
  tbody :is(th, td) {
    border-top: 1px solid var(--line);
  }
  .exact {
    display: block;
    font-size: var(--text-xs);
    font-weight: 400;
  }
  .chosen {
    background: color-mix(in srgb, var(--accent) 12%, transparent);
    color: var(--accent);
    font-weight: 650;
  }
</style>
