<script lang="ts">
  import { Badge } from "#web/ui/index.ts";
  import { phases } from "./phases.ts";

  let { phase }: { phase: keyof typeof phases } = $props();
</script>

<Badge tone={phases[phase].tone}>{phases[phase].label}</Badge>
