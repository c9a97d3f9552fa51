<script lang="ts">
  import { AllSeriesPage } from "#web/features/series/index.ts";
</script>

<AllSeriesPage />
