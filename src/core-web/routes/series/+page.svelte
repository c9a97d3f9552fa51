<script lang="ts">
  import { MySeriesPage } from "#core-web/features/series/index.ts";
</script>

<MySeriesPage />
