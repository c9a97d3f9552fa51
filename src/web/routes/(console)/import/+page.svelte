<script lang="ts">
  import { ImportHistoryPage } from "#web/features/history/index.ts";
</script>

<ImportHistoryPage />
