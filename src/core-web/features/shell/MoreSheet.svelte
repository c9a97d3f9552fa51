<script lang="ts">
  import { ListRow, Sheet } from "#web/ui/index.ts";
  import type { Destination } from "./navigation.ts";

  let { destinations }: { destinations: Destination[] } = $props();
</script>

<Sheet title="More" isFlush>
  {#each destinations as { label, href, icon } (href)}<ListRow title={label} {href} {icon} />{/each}
</Sheet>
