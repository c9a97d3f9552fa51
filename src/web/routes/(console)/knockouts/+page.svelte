<script lang="ts">
  import { KnockoutsPage } from "#web/features/knockouts/index.ts";
  import { WithTournament } from "#web/features/tournament/index.ts";
</script>

<WithTournament>
  {#snippet children(tournament)}<KnockoutsPage {tournament} />{/snippet}
</WithTournament>
