<script lang="ts">
  import { LibraryPage } from "#web/features/templates/index.ts";
</script>

<LibraryPage kind="template" />
