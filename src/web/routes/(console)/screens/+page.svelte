<script lang="ts">
  import { ScreensPage } from "#web/features/screens/index.ts";
</script>

<ScreensPage />
