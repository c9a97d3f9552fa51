<script lang="ts">
  import { BlueprintsPage } from "#web/features/blueprints/index.ts";
</script>

<BlueprintsPage />
