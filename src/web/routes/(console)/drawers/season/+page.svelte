<script lang="ts">
  import { SeasonPage } from "#web/features/drawers/index.ts";
</script>

<SeasonPage />
