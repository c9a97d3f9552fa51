<script lang="ts">
  import { CorePage } from "#web/features/link/index.ts";
</script>

<CorePage />
