<script lang="ts">
  import { MovesPage } from "#web/features/balancing/index.ts";
  import { WithTournament } from "#web/features/tournament/index.ts";
</script>

<WithTournament>
  {#snippet children(tournament)}<MovesPage {tournament} />{/snippet}
</WithTournament>
