<script lang="ts">
  import { NightPage } from "#web/features/drawers/index.ts";
</script>

<NightPage />
