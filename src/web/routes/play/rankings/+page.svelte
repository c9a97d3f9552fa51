<script lang="ts">
  import { Rankings } from "#web/features/play/index.ts";
</script>

<Rankings />
