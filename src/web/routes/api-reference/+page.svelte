<script lang="ts">
  import { ReferencePage } from "#web/features/api-reference/index.ts";
</script>

<ReferencePage />
