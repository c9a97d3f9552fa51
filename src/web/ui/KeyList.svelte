<script lang="ts">
  import Keys from "./Keys.svelte";

  /** What each key does, under headings. */
  let { groups }: { groups: Record<string, { label: string; keys: string[] }[]> } = $props();
</script>

<div class="groups">
  {#each Object.entries(groups) as [title, rows] (title)}
    <section>
      <h3 class="eyebrow">{title}</h3>
      <dl>
        {#each rows as { label, keys } (label)}
          <div class="row">
            <dt class="grow">{label}</dt>
            <dd><Keys {keys} /></dd>
          </div>
        {/each}
      </dl>
    </section>
  {/each}
</div>

<style>
  .groups {
    columns: 300px;
    column-gap: var(--s6);
  }
  section {
    padding-bottom: var(--s4);
    break-inside: avoid;
  }
  .row {
    min-height: 32px;
  }
</style>
