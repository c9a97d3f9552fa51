<script lang="ts">
  import CircleHelp from "@lucide/svelte/icons/circle-question-mark";
  import { fold } from "#domain/words.ts";
  import { Empty, ListRow, LoadMore, SearchBox } from "#web/ui/index.ts";
  import type { Who } from "./draft.ts";

  interface Props {
    people: (Who & { tableId: string; detail: string })[];
    /** Those at this table come first; the others may have moved since. */
    tableId: string | undefined;
    offersUnknown: boolean;
    onpick: (by: Who[]) => void;
  }

  const PAGE = 50;

  let { people, tableId, offersUnknown, onpick }: Props = $props();
  let search = $state("");
  let limit = $state(PAGE);
  const found = $derived(
    people
      .filter(({ name, detail }) => fold(`${name} ${detail}`).includes(fold(search)))
      .sort((a, b) => Number(b.tableId === tableId) - Number(a.tableId === tableId)),
  );
  const pick = ({ entryId, name }: Who): void => onpick([{ entryId, name }]);
</script>

<div class="search">
  <SearchBox
    label="Name or table"
    isFirst={matchMedia("(pointer: fine)").matches}
    onenter={() => found.length === 1 && found[0] && pick(found[0])}
    bind:value={search}
  />
</div>
{#if offersUnknown}<ListRow icon={CircleHelp} title="Unknown" onclick={() => onpick([])} />{/if}
{#each found.slice(0, limit) as person (person.entryId)}
  <ListRow title={person.name} onclick={() => pick(person)}>
    <span class="muted small">{person.detail}</span>
  </ListRow>
{:else}
  <Empty title={search ? `Nobody matches “${search}”` : "Nobody else was still in"} />
{/each}
{#if found.length > limit}<LoadMore onclick={() => (limit += PAGE)} />{/if}

<style>
  .search {
    padding: var(--s3) var(--s4);
  }
</style>
