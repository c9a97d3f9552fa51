<script lang="ts">
  import { Events } from "#web/features/play/index.ts";
</script>

<Events />
