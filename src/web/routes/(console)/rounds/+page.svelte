<script lang="ts">
  import { RoundsPage } from "#web/features/rounds/index.ts";
  import { WithTournament } from "#web/features/tournament/index.ts";
</script>

<WithTournament>
  {#snippet children(tournament)}<RoundsPage {tournament} />{/snippet}
</WithTournament>
