<script lang="ts">
  import { DaysPage } from "#web/features/days/index.ts";
  import { WithTournament } from "#web/features/tournament/index.ts";
</script>

<WithTournament>
  {#snippet children(tournament)}<DaysPage {tournament} />{/snippet}
</WithTournament>
