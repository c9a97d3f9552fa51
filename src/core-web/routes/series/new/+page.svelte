<script lang="ts">
  import { NewSeriesPage } from "#core-web/features/series/index.ts";
</script>

<NewSeriesPage />
