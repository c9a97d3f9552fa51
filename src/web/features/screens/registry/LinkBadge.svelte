<script lang="ts">
  import type { ScreenRecord } from "#contract/screens.ts";
  import { Badge } from "#web/ui/index.ts";

  const names = { socket: "Online", polling: "Polling", offline: "Offline" };

  let { screen }: { screen: ScreenRecord } = $props();
</script>

<Badge tone={screen.link === "offline" ? "danger" : "success"}>{names[screen.link]}</Badge>
