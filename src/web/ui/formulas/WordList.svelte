<script lang="ts">
  import type { Signature } from "#domain/formula/functions.ts";
  import type { Word } from "#domain/formula/vocabulary.ts";
  import { fold } from "#domain/words.ts";
  import { Disclosure, Empty, ListRow, SearchBox } from "#web/ui/index.ts";

  interface Props {
    groups: Record<string, readonly Word[]>;
    functions: readonly Signature[];
    onpick: (text: string) => void;
  }

  let { groups, functions, onpick }: Props = $props();
  let isOpen = $state(false);
  let search = $state("");

  const sections = $derived(
    [
      ...Object.entries(groups).map(([heading, words]) => ({
        heading,
        rows: words.map(({ name, aliases, about }) => ({
          title: [name, ...aliases].join(", "),
          about,
          text: name,
        })),
      })),
      {
        heading: "Functions",
        rows: functions.map(({ name, takes, about }) => ({
          title: `${name}(${takes})`,
          about,
          text: `${name}(`,
        })),
      },
    ]
      .map(({ heading, rows }) => ({
        heading,
        rows: rows.filter(({ title, about }) => fold(`${title} ${about}`).includes(fold(search))),
      }))
      .filter(({ rows }) => rows.length > 0),
  );
</script>

<Disclosure title="Names and functions" bind:isOpen>
  {#if isOpen}
    <SearchBox label="Find a name" onenter={() => undefined} bind:value={search} />
    <div class="list">
      {#each sections as { heading, rows } (heading)}
        <h3 class="eyebrow">{heading}</h3>
        <div>
          {#each rows as { title, about, text } (title)}<ListRow
              {title}
              detail={about}
              onclick={() => onpick(text)}
            />{/each}
        </div>
      {:else}
        <Empty title="Nothing matches “{search}”" />
      {/each}
    </div>
  {/if}
</Disclosure>

<style>
  .list {
    max-height: 320px;
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  h3 {
    position: sticky;
    top: 0;
    padding: 6px var(--s4);
    background: var(--chrome);
  }
</style>
