<script lang="ts">
  import { bustActions } from "#web/features/busts/index.ts";
  import { TablesPage } from "#web/features/seating/index.ts";
  import { WithTournament } from "#web/features/tournament/index.ts";
</script>

<WithTournament>
  {#snippet children(tournament)}
    <TablesPage {tournament} playerActions={(entry) => bustActions(tournament, entry)} />
  {/snippet}
</WithTournament>
