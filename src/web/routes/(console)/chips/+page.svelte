<script lang="ts">
  import { ChipsPage } from "#web/features/chips/index.ts";
  import { WithTournament } from "#web/features/tournament/index.ts";
</script>

<WithTournament>
  {#snippet children(tournament)}<ChipsPage {tournament} />{/snippet}
</WithTournament>
