<script lang="ts">
  import { NewTournamentPage } from "#web/features/setup/index.ts";
</script>

<NewTournamentPage />
