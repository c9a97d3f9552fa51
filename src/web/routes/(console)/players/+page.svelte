<script lang="ts">
  import { PlayersPage } from "#web/features/players/index.ts";
  import { WithTournament } from "#web/features/tournament/index.ts";
</script>

<WithTournament>
  {#snippet children(tournament)}<PlayersPage {tournament} />{/snippet}
</WithTournament>
