<script lang="ts">
  import { PrintersPage } from "#web/features/printers/index.ts";
</script>

<PrintersPage />
