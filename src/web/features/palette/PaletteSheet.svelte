<script lang="ts">
  import SearchX from "@lucide/svelte/icons/search-x";
  import { onMount, tick } from "svelte";
  import { Empty, Keys, SearchBox, Sheet, toast, useCloseSheet } from "#web/ui/index.ts";
  import CommandRow from "./CommandRow.svelte";
  import { findCommands } from "./commands.ts";
  import type { Command, Menu } from "./menu.ts";

  let { menu }: { menu: () => Menu } = $props();
  const close = useCloseSheet();
  const listId = $props.id();
  let text = $state("");
  /** By id, so that another operator's change never slides a different command under Enter. */
  let pickedId = $state<string>();
  let searchBox = $state<SearchBox>();

  const groups = $derived(findCommands(menu(), text));
  const commands = $derived(groups.flatMap(({ items }) => items));
  const picked = $derived(commands.find(({ id }) => id === pickedId));
  const optionId = (command: Command): string => `${listId}-${commands.indexOf(command)}`;

  // The sheet would focus it a frame later, which is a quick typist's first letter.
  onMount(() => void tick().then(() => searchBox?.focus()));

  function retype(typed: string): void {
    text = typed;
    pickedId = typed.trim() === "" ? undefined : commands[0]?.id;
  }

  function step(by: 1 | -1): void {
    const from = picked ? commands.indexOf(picked) : Math.min(0, -by);
    pickedId = commands.at((from + by) % commands.length)?.id;
  }

  async function run(command: Command): Promise<void> {
    close();
    // The focus goes back first, so that a sheet which the command opens can take it.
    await tick();
    await command.run();
  }
</script>

<Sheet title="Search" isTall isFlush>
  {#snippet top()}
    <SearchBox
      label="A player, an action or a page"
      isFirst
      controls={{ listId: commands.length > 0 ? listId : undefined, optionId: picked && optionId(picked) }}
      onenter={() => picked && run(picked).catch(toast.error)}
      onarrow={step}
      bind:value={() => text, retype}
      bind:this={searchBox}
    />
  {/snippet}
  {#if commands.length > 0}
    <div id={listId} role="listbox" aria-label="Matches">
      {#each groups as { title, items } (title)}
        <div role="group" aria-label={title}>
          <p class="eyebrow" aria-hidden="true">{title}</p>
          {#each items as command (command.id)}
            <CommandRow
              id={optionId(command)}
              {command}
              isPicked={command === picked}
              onclick={() => run(command).catch(toast.error)}
            />
          {/each}
        </div>
      {/each}
    </div>
  {:else}
    <div role="status">
      <Empty
        icon={SearchX}
        title="Nothing matches “{text.trim()}”"
        detail="Players who are not in this tournament are in the Directory."
      />
    </div>
  {/if}
  {#snippet footer()}
    <p class="row muted small hints">
      <span class="row"><Keys keys={["↑", "↓"]} />Choose</span>
      <span class="row"><Keys keys={["Enter"]} />Go</span>
      <span class="row"><Keys keys={["Esc"]} />Close</span>
    </p>
  {/snippet}
</Sheet>

<style>
  [role="listbox"] {
    height: 100%;
    padding-bottom: var(--s2);
    overflow-y: auto;
    overscroll-behavior: contain;
    outline-offset: -2px;
  }
  .eyebrow {
    padding: var(--s3) var(--s4) var(--s1);
  }
  .hints {
    gap: var(--s4);
  }
</style>
