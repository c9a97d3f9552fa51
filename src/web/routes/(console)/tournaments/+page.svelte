<script lang="ts">
  import { TournamentsPage } from "#web/features/tournament/index.ts";
</script>

<TournamentsPage />
