<script lang="ts">
  import UserX from "@lucide/svelte/icons/user-x";
  import { can } from "#web/platform/index.ts";
  import { Notice } from "#web/ui/index.ts";
  import Sweep from "./Sweep.svelte";
</script>

<Notice tone="neutral" icon={UserX} title="This player was erased">
  Their results stay, so that totals and league tables add up. If they come back, add them as a new player.
</Notice>
{#if can("floor")}<Sweep />{/if}
