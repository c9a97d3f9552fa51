<script lang="ts">
  import FileText from "@lucide/svelte/icons/file-text";
  import type { Snippet } from "svelte";
  import { Card, ListRow } from "#web/ui/index.ts";
  import DrawerRow from "./DrawerRow.svelte";

  let { children }: { children?: Snippet } = $props();
</script>

<Card isFlush>
  <DrawerRow isClosing />
  <ListRow
    icon={FileText}
    title="Tonight's report"
    detail="Takings, prizes, rake and counts"
    href="/drawers/report"
  />
  {@render children?.()}
</Card>
