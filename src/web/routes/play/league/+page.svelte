<script lang="ts">
  import { League } from "#web/features/play/index.ts";
</script>

<League />
