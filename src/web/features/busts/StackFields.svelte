<script lang="ts">
  import { listed } from "#domain/words.ts";
  import { enterGoesOn, NumberField, startsHere } from "#web/ui/index.ts";
  import { stackOf, type Rival, type Stacks } from "./stacks.ts";

  interface Props {
    rivals: Rival[];
    stacks: Stacks;
    /** Puts the cursor in the first field, so that the stacks cost no tap. */
    isFirst?: boolean;
  }

  let { rivals, stacks = $bindable(), isFirst }: Props = $props();
  const earlier = $derived(rivals.filter(({ recorded }) => recorded).map(({ name }) => name));
</script>

<div class="stack" style:--gap="var(--s2)" role="group" aria-label="Stacks at the start of the hand">
  {#if earlier.length > 0}<strong>{listed(earlier)} went out at this table on the same hand.</strong>{/if}
  <p class="muted small">
    The larger stack at the start of the hand places higher. With no stacks, they tie.
  </p>
  <div class="columns" style:--column="130px" {@attach enterGoesOn} {@attach isFirst && startsHere}>
    {#each rivals as rival (rival.entryId)}
      <NumberField
        label={rival.name}
        whenEmpty="Stack"
        isChips
        bind:value={() => stackOf(rival, stacks), (stack) => (stacks[rival.entryId] = stack)}
      />
    {/each}
  </div>
</div>
