<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import { HELD_COPY, type HistoryPreview } from "#contract/history.ts";
  import { Card, Disclosure, ListRow } from "#web/ui/index.ts";
  import { wizard } from "./wizard.svelte.ts";
  import { nightInWords } from "./words.ts";

  let { copies }: { copies: HistoryPreview["copies"] } = $props();
</script>

<Card title="Which copy stands?">
  <p class="muted small">
    These nights were saved more than once, and the copies differ. Every file is kept either way.
  </p>
  {#each copies as { key, name, chosen, options } (key)}
    {const current = $derived(wizard.state.choices.copies[key] ?? chosen)}
    <div class="night" role="group" aria-label={name}>
      {#each options as option (option.key)}
        <ListRow
          title="{option.file.replace(/^.*\//, '')}{option.key === HELD_COPY ? ', already here' : ''}"
          detail="{option.name} · {nightInWords(option)}"
          isCurrent={option.key === current}
          onclick={() => wizard.choose((choices) => (choices.copies[key] = option.key))}
        >
          {#if option.key === current}<Check size={18} />{/if}
        </ListRow>
      {/each}
    </div>
    {#if options.some(({ formula }) => formula !== options[0]?.formula)}
      <Disclosure title="Their points formulas differ">
        {#each options as { key, file, formula } (key)}
          <p class="small"><strong>{file}</strong></p>
          <pre class="small">{formula ?? "None"}</pre>
        {/each}
      </Disclosure>
    {/if}
  {/each}
</Card>

<style>
  .night {
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  pre {
    font-family: var(--mono);
    white-space: pre-wrap;
  }
</style>
