<script lang="ts">
  import { Levels } from "#web/features/play/index.ts";
</script>

<Levels />
