<script lang="ts">
  import { untrack } from "svelte";
  import type { SettingsView } from "#contract/tournaments.ts";
  import { LevelEditor } from "#web/features/levels/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";

  interface Props {
    settings: SettingsView;
    tournament: OpenTournament;
    hasUnsavedLevels: boolean;
  }

  let { settings = $bindable(), tournament, hasUnsavedLevels }: Props = $props();
  /** The clock's position counts saved rows, so it marks no row of a list that the editor was given unsaved. */
  let isOpenedUnsaved = $state(untrack(() => hasUnsavedLevels));
  $effect(() => {
    if (!hasUnsavedLevels) isOpenedUnsaved = false;
  });
</script>

{#if tournament.isPlaying && tournament.canRun}
  <p class="muted small">The clock keeps its place: the same level, with the same time left.</p>
{/if}
<LevelEditor
  bind:levels={settings.levels}
  name="settings.levels"
  gameType={settings.gameType}
  denominations={settings.denominations}
  currentPosition={tournament.isPlaying && !isOpenedUnsaved ? tournament.clock.position : undefined}
  isReadonly={!tournament.canRun}
/>
