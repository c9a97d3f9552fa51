<script lang="ts">
  import type { LeagueView } from "#contract/leagues.ts";
  import { api, resource } from "#web/platform/index.ts";
  import { Switch } from "#web/ui/index.ts";
  import { today } from "./season-draft.ts";

  /** The leagues that a night counts in. With none at the venue, it shows nothing. */
  let { value = $bindable(), disabled }: { value: string[]; disabled?: boolean } = $props();
  const leagues = resource(() => api.all("GET /leagues"));

  function hintOf({ seasons }: LeagueView): string {
    const open = seasons.find(
      ({ isArchived, startsOn, endsOn }) => !isArchived && startsOn <= today() && today() <= (endsOn ?? "9"),
    );
    return open ? open.name : "It has no open season today, so a night would join none.";
  }
</script>

{#each leagues.data ?? [] as league (league.id)}
  <Switch
    label="Counts in {league.name}"
    hint={hintOf(league)}
    {disabled}
    bind:checked={
      () => value.includes(league.id),
      (isOn) => (value = [...value.filter((id) => id !== league.id), ...(isOn ? [league.id] : [])])
    }
  />
{/each}
