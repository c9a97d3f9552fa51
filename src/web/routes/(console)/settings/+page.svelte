<script lang="ts">
  import { TournamentSettingsPage } from "#web/features/setup/index.ts";
  import { WithTournament } from "#web/features/tournament/index.ts";
</script>

<WithTournament>
  {#snippet children(tournament)}<TournamentSettingsPage {tournament} />{/snippet}
</WithTournament>
