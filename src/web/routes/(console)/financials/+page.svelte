<script lang="ts">
  import { MoneyPage } from "#web/features/money/index.ts";
  import { WithTournament } from "#web/features/tournament/index.ts";
</script>

<WithTournament>
  {#snippet children(tournament)}<MoneyPage {tournament} />{/snippet}
</WithTournament>
