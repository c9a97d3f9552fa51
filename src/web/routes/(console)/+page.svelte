<script lang="ts">
  import { DueNotices } from "#web/features/lobby/index.ts";
  import { OverviewPage } from "#web/features/overview/index.ts";
  import { WithTournament } from "#web/features/tournament/index.ts";
</script>

<WithTournament>
  {#snippet children(tournament)}<OverviewPage {tournament} />{/snippet}
  {#snippet notices()}<DueNotices />{/snippet}
</WithTournament>
