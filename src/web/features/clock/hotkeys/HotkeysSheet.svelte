<script lang="ts">
  import { Sheet } from "#web/ui/index.ts";
  import { hotkeys } from "./hotkeys.ts";

  const rows = [...hotkeys, { keys: ["?"], label: "This list" }];
</script>

<Sheet title="Hotkeys">
  <dl class="stack">
    {#each rows as { keys, label } (label)}
      <div class="row">
        <dt class="grow">{label}</dt>
        <dd class="row">
          {#each keys as key (key)}<kbd>{key}</kbd>{/each}
        </dd>
      </div>
    {/each}
  </dl>
  <p class="muted small">They work on every page, except while you type or have a sheet open.</p>
</Sheet>

<style>
  dl {
    gap: var(--s2);
  }
  kbd {
    min-width: 28px;
    padding: 2px var(--s2);
    border: 1px solid var(--line-strong);
    border-radius: 6px;
    background: var(--well);
    font: inherit;
    text-align: center;
  }
</style>
