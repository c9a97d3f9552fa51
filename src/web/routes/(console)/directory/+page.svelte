<script lang="ts">
  import { DirectoryPage } from "#web/features/directory/index.ts";
</script>

<DirectoryPage />
