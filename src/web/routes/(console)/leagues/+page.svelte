<script lang="ts">
  import { LeaguesPage } from "#web/features/leagues/index.ts";
</script>

<LeaguesPage />
