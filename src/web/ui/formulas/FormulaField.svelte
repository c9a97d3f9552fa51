<script lang="ts">
  import { untrack } from "svelte";
  import { checkFormula } from "#domain/formula/check.ts";
  import { describeProblem } from "#domain/formula/fault.ts";
  import type { Word, Words } from "#domain/formula/vocabulary.ts";
  import type { Preset } from "#domain/points/presets.ts";
  import { Button, toast, useFault } from "#web/ui/index.ts";
  import type { Editor } from "./editor.ts";
  import WordList from "./WordList.svelte";

  interface Props {
    value: string;
    label: string;
    /** Its path in the request. */
    name?: string;
    words: Words;
    groups: Record<string, readonly Word[]>;
    presets: readonly Preset[];
    isReadonly?: boolean;
  }

  let { value = $bindable(), label, name, words, groups, presets, isReadonly = false }: Props = $props();
  const fault = useFault(() => name);
  let editor = $state.raw<Editor>();
  const problem = $derived(value.trim() ? checkFormula(value, words)[0] : undefined);
  const chosen = $derived(presets.find(({ formula }) => formula === value));

  function onchange(text: string): void {
    value = text;
    fault.clear();
  }

  /** The editor is large, so it is fetched only where a formula is on screen. */
  function mount(parent: HTMLElement): () => void {
    const options = { label, words, isReadonly, onchange };
    const made = import("./editor.ts").then(
      ({ createEditor }) => (editor = createEditor(parent, { ...options, text: untrack(() => value) })),
    );
    made.catch(toast.error);
    return () =>
      void made.then(
        (each) => each.destroy(),
        () => undefined,
      );
  }

  $effect(() => editor?.set(value));
</script>

<div class="stack" style:--gap="var(--s2)">
  {#if !isReadonly}
    <div class="row wrap" role="group" aria-label="Presets">
      {#each presets as preset (preset.id)}
        <Button tone={preset === chosen ? "success" : undefined} onclick={() => (value = preset.formula)}>
          {preset.name}
        </Button>
      {/each}
    </div>
  {/if}
  <div
    class={["control box", { wrong: problem ?? fault.message }]}
    {@attach (parent) => untrack(() => mount(parent))}
  ></div>
  {#if problem}
    <button
      type="button"
      class="small toned problem"
      data-tone="danger"
      onclick={() => editor?.select(problem.from, problem.to)}
    >
      <span role="alert">{describeProblem(value, problem)}</span>
    </button>
  {:else if fault.message}
    <p class="small toned" data-tone="danger" role="alert">{fault.message}</p>
  {:else if chosen}
    <p class="muted small">{chosen.description}</p>
  {/if}
  {#if !isReadonly}<WordList
      {groups}
      functions={words.functions}
      onpick={(word) => editor?.insert(word)}
    />{/if}
</div>

<style>
  .box {
    min-height: 4.5rem;
  }
  .box:focus-within {
    outline: 2px solid var(--info);
    outline-offset: -1px;
  }
  .wrong {
    border-color: var(--danger);
  }
  .problem {
    min-height: var(--touch);
  }
</style>
