<script lang="ts">
  import type { HistoryPreview } from "#contract/history.ts";
  import { counted } from "#domain/words.ts";
  import { Card, Disclosure, TextField } from "#web/ui/index.ts";
  import { wizard } from "./wizard.svelte.ts";

  type Template = HistoryPreview["templates"][number];

  let { templates }: { templates: Template[] } = $props();
  const FIRST_SHOWN = 3;

  function nameOf({ key, name, isIncluded }: Template): string {
    const chosen = wizard.state.choices.templates[key];
    return chosen === undefined ? (isIncluded ? name : "") : (chosen ?? "");
  }
</script>

{#snippet fields(some: Template[])}
  {#each some as template (template.key)}
    <TextField
      label="{counted(template.nights, 'night')}, last in {template.lastFile.replace(/^.*\//, '')}"
      placeholder="No template"
      maxlength={80}
      bind:value={
        () => nameOf(template),
        (name) => wizard.choose((choices) => (choices.templates[template.key] = name.trim() ? name : null))
      }
    />
  {/each}
{/snippet}

<Card title="Templates">
  <p class="muted small">
    One for each way that you have played, with its blinds, prices, prizes, chips and points. Clear a name to
    leave one out.
  </p>
  {@render fields(templates.slice(0, FIRST_SHOWN))}
  {#if templates.length > FIRST_SHOWN}
    <Disclosure title="{templates.length - FIRST_SHOWN} older">
      {@render fields(templates.slice(FIRST_SHOWN))}
    </Disclosure>
  {/if}
</Card>
