<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import UserPen from "@lucide/svelte/icons/user-pen";
  import X from "@lucide/svelte/icons/x";
  import { Button, NumberField } from "#web/ui/index.ts";
  import type { BustDraft, Question } from "./draft.ts";

  interface Props {
    busts: BustDraft[];
    onask: (question: Question) => void;
  }

  let { busts = $bindable(), onask }: Props = $props();
</script>

{#each busts as bust, index (bust.entryId)}
  <fieldset class="stack" aria-label={bust.name}>
    <div class="row">
      <span class="eyebrow label">Out</span>
      <strong class="grow truncate">{bust.name}</strong>
      <Button
        kind="ghost"
        icon={UserPen}
        label="Someone other than {bust.name}"
        onclick={() => onask({ about: "player", index })}
      />
      {#if busts.length > 1}
        <Button kind="ghost" icon={X} label="Remove {bust.name}" onclick={() => busts.splice(index, 1)} />
      {/if}
    </div>
    <div class="row">
      <span class="eyebrow label">By</span>
      <div class="row wrap grow">
        {#each bust.by as { entryId, name }, position (entryId)}
          <Button icon={X} label="Not by {name}" onclick={() => bust.by.splice(position, 1)}>{name}</Button>
        {/each}
        <Button kind="ghost" icon={Plus} onclick={() => onask({ about: "sharer", index })}>
          {bust.by.length > 0 ? "Shared" : "Eliminator"}
        </Button>
      </div>
    </div>
    {#if busts.length > 1}
      <NumberField
        label="Stack at the start of the hand"
        name="busts.{index}.stack"
        whenEmpty="Unknown: they tie"
        bind:value={bust.stack}
      />
    {/if}
  </fieldset>
{/each}

<style>
  fieldset {
    gap: var(--s2);
    padding: 0 0 var(--s3);
    border: 0;
    border-bottom: 1px solid var(--line);
  }
  .label {
    flex: none;
    width: 32px;
  }
</style>
