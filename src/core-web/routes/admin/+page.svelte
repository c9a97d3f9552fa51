<script lang="ts">
  import { OverviewPage } from "#core-web/features/venues/index.ts";
</script>

<OverviewPage />
