<script lang="ts">
  import { Missing } from "#web/features/play/index.ts";
</script>

<Missing />
