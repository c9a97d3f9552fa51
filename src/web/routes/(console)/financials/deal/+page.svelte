<script lang="ts">
  import { DealPage } from "#web/features/deals/index.ts";
  import { WithTournament } from "#web/features/tournament/index.ts";
</script>

<WithTournament>
  {#snippet children(tournament)}<DealPage {tournament} />{/snippet}
</WithTournament>
