<script lang="ts">
  import { Seats } from "#web/features/play/index.ts";
</script>

<Seats />
