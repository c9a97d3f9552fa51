<script lang="ts">
  import { MorePage } from "#web/features/shell/index.ts";
</script>

<MorePage />
