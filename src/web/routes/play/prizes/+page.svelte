<script lang="ts">
  import { Prizes } from "#web/features/play/index.ts";
</script>

<Prizes />
