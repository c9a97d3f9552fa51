<script lang="ts">
  import type { PlayerImportView } from "#contract/imports.ts";
  import { formatNumber } from "#web/platform/index.ts";
  import { Card, Empty, LoadMore } from "#web/ui/index.ts";

  type Outcome = keyof PlayerImportView["counts"];

  let { view }: { view: PlayerImportView } = $props();

  const PAGE = 20;
  const kinds = [
    { outcome: "added", label: "New", tone: "success", none: "Nobody in the file is new" },
    { outcome: "matched", label: "Known", tone: "info", none: "Nobody in the file was in the directory" },
    { outcome: "repeated", label: "Repeats", tone: "neutral", none: "Nobody is in the file twice" },
    { outcome: "rejected", label: "Rejected", tone: "danger", none: "Every row can be read" },
  ] as const;

  const group = $props.id();
  let picked = $state<Outcome>();
  let limit = $state(PAGE);
  // A report opens on what is left to do.
  const order = $derived<Outcome[]>(
    view.progress.state === "done" ? ["rejected", "added", "matched"] : ["added", "matched", "rejected"],
  );
  const shown = $derived(picked ?? order.find((outcome) => view.counts[outcome] > 0) ?? "added");
  const rows = $derived(view.rows[shown]);
</script>

<Card isFlush>
  <div class="kinds" role="radiogroup" aria-label="Rows to show">
    {#each kinds as { outcome, label, tone } (outcome)}
      <label data-tone={view.counts[outcome] > 0 ? tone : "neutral"}>
        <input
          type="radio"
          name={group}
          checked={shown === outcome}
          onchange={() => ([picked, limit] = [outcome, PAGE])}
        />
        <span class="figure toned">{formatNumber(view.counts[outcome])}</span>
        <span class="muted small">{label}</span>
      </label>
    {/each}
  </div>
  {#if rows.length === 0}
    <Empty title={kinds.find(({ outcome }) => outcome === shown)?.none ?? ""} />
  {:else}
    <ul aria-label="Rows">
      {#each rows.slice(0, limit) as { line, name, detail } (line)}
        <li>
          <div class="grow">
            <div class={["name", { muted: !name }]}>{name || "No name"}</div>
            {#if detail}<div class="muted small">{detail}</div>{/if}
          </div>
          <span class="muted small tabular line">Line {line}</span>
        </li>
      {/each}
    </ul>
    {#if limit < rows.length}
      <LoadMore onclick={() => (limit *= 5)} />
    {:else if view.counts[shown] > rows.length}
      <p class="muted small">These are the first {formatNumber(rows.length)}.</p>
    {/if}
    {#if shown === "rejected"}
      <p class="muted small">Mend these lines and import the file again: nobody is added twice.</p>
    {/if}
  {/if}
</Card>

<style>
  .kinds {
    display: flex;
    border-bottom: 1px solid var(--line);
  }
  label {
    position: relative;
    display: grid;
    flex: 1;
    justify-items: center;
    padding: var(--s3) var(--s1) var(--s2);
    border-bottom: 2px solid transparent;
    white-space: nowrap;
  }
  label:has(:checked) {
    border-color: var(--tone);
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: var(--radius-l);
    outline-offset: -3px;
    appearance: none;
    cursor: pointer;
  }
  .figure {
    font-size: var(--text-l);
    font-weight: 600;
  }
  li {
    display: flex;
    align-items: baseline;
    gap: var(--s3);
  }
  li,
  p {
    padding: var(--s2) var(--s4);
  }
  li + li,
  p {
    border-top: 1px solid var(--line);
  }
  .name {
    font-weight: 500;
  }
  .line {
    white-space: nowrap;
  }
</style>
