<script lang="ts">
  import { DrawersPage } from "#web/features/drawers/index.ts";
</script>

<DrawersPage />
