<script lang="ts">
  import { ClockPage } from "#web/features/clock/index.ts";
  import { WithTournament } from "#web/features/tournament/index.ts";
</script>

<WithTournament>
  {#snippet children(tournament)}<ClockPage {tournament} />{/snippet}
</WithTournament>
