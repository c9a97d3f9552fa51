<script lang="ts">
  import { OversightPage } from "#core-web/features/series/index.ts";
</script>

<OversightPage />
