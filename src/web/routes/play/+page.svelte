<script lang="ts">
  import { Clock } from "#web/features/play/index.ts";
</script>

<Clock />
