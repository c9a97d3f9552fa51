<script lang="ts">
  import { MePage } from "#web/features/portal/index.ts";
</script>

<MePage />
