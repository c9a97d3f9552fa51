<script lang="ts">
  import type { DesignView } from "#contract/planning.ts";
  import { formatNumber } from "#web/platform/index.ts";

  let { design }: { design: DesignView } = $props();
  const hasAntes = $derived(design.levels.some(({ ante, bbAnte }) => ante + bbAnte > 0));

  const rows = $derived.by(() => {
    let [number, minutes] = [0, 0];
    return design.levels.map((level) => {
      const startMinutes = minutes;
      minutes += level.durationSeconds / 60;
      if (level.levelType === "round") number += 1;
      const { expectedMinutes } = design.length;
      return {
        ...level,
        number,
        starts: `${Math.floor(startMinutes / 60)}:${String(startMinutes % 60).padStart(2, "0")}`,
        isLast: startMinutes < expectedMinutes && expectedMinutes <= minutes,
      };
    });
  });

  function breakInWords(chip: number | null): string {
    return chip === null ? "Break" : `Break · Colour up the ${formatNumber(chip)}s`;
  }
</script>

<table class="small tabular" aria-label="Levels">
  <thead class="eyebrow">
    <tr>
      <th>Level</th><th>Blinds</th>{#if hasAntes}<th>Ante</th>{/if}<th>Starts</th>
    </tr>
  </thead>
  <tbody>
    {#each rows as row (row.starts)}
      {#if row.levelType === "break"}
        <tr class="break">
          <td colspan={hasAntes ? 3 : 2}>
            {breakInWords(row.chipUpDenominationValue)}
          </td>
          <td>{row.starts}</td>
        </tr>
      {:else}
        <tr>
          <td class="muted">{row.number}</td>
          <td><strong>{formatNumber(row.smallBlind)} / {formatNumber(row.bigBlind)}</strong></td>
          {#if hasAntes}<td>{row.ante + row.bbAnte > 0 ? formatNumber(row.ante + row.bbAnte) : ""}</td>{/if}
          <td class="muted">{row.starts}</td>
        </tr>
      {/if}
      {#if row.isLast}<tr class="end">
          <td colspan={hasAntes ? 4 : 3}>Expected to end here; the rest are spare</td>
        </tr>{/if}
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    overflow-wrap: normal;
  }
  th,
  td {
    padding: var(--s1) var(--s2);
    font-weight: inherit;
    text-align: right;
  }
  :is(th, td):first-child {
    text-align: left;
  }
  td {
    border-top: 1px solid var(--line);
  }
  .break {
    color: var(--break);
  }
  .end {
    color: var(--accent);
    font-weight: 600;
  }
  .end td {
    border-top: 1px solid var(--accent);
  }
</style>
