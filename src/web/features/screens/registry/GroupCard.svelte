<script lang="ts">
  import Cast from "@lucide/svelte/icons/cast";
  import { can } from "#web/platform/index.ts";
  import { Badge, Button, Card, sheets } from "#web/ui/index.ts";
  import OverrideSheet from "../override/OverrideSheet.svelte";
  import { screens } from "../screens.ts";
  import ScreenRow from "./ScreenRow.svelte";

  let { group }: { group: string } = $props();
  const members = $derived(screens.inGroup(group));
  const isPartOfRoom = $derived(members.length > 1 && screens.groups.length > 1);
</script>

<Card title={group} isFlush>
  {#snippet actions()}
    {#if !members.some(({ settings }) => settings.playsSound)}
      <span class="silent"><Badge>No screen plays sound</Badge></span>
    {/if}
    {#if can("floor") && isPartOfRoom}
      <Button
        kind="ghost"
        icon={Cast}
        label="Show on {group}"
        onclick={() => sheets.open(OverrideSheet, { on: group, screenIds: members.map(({ id }) => id) })}
      />
    {/if}
  {/snippet}
  <ul>
    {#each members as screen (screen.id)}<ScreenRow {screen} />{/each}
  </ul>
</Card>

<style>
  .silent {
    display: flex;
    margin-right: var(--s2);
  }
</style>
