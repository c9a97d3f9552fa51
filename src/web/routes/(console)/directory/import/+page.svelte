<script lang="ts">
  import { ImportPage } from "#web/features/import/index.ts";
</script>

<ImportPage />
