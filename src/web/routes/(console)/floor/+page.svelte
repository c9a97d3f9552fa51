<script lang="ts">
  import { FloorPage } from "#web/features/floor/index.ts";
  import { WithTournament } from "#web/features/tournament/index.ts";
</script>

<WithTournament>
  {#snippet children(tournament)}<FloorPage {tournament} />{/snippet}
</WithTournament>
