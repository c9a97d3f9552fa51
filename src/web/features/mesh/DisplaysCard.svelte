<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import Trash from "@lucide/svelte/icons/trash";
  import Tv from "@lucide/svelte/icons/tv";
  import type { MeshPlace } from "#contract/mesh.ts";
  import { formatDateTime } from "#web/platform/index.ts";
  import { Button, Card, ListRow } from "#web/ui/index.ts";
  import { askToRemoveDisplay, getCode } from "./actions.ts";

  let { mesh }: { mesh: MeshPlace } = $props();

  function stateOf({ isConnected, lastSeenAt }: MeshPlace["displays"][number]): string {
    if (isConnected) return "Connected";
    return lastSeenAt ? `Last seen ${formatDateTime(lastSeenAt)}` : "Not connected";
  }
</script>

<Card title="Displays" isFlush={mesh.displays.length > 0}>
  {#snippet actions()}
    <Button kind="ghost" icon={Plus} onclick={() => getCode("display", mesh)}>Join a display</Button>
  {/snippet}
  {#each mesh.displays as display (display.id)}
    <ListRow icon={Tv} title={display.name} detail={stateOf(display)}>
      <Button
        kind="ghost"
        icon={Trash}
        label="Remove {display.name}"
        onclick={() => askToRemoveDisplay(display)}
      />
    </ListRow>
  {:else}
    <p class="muted">
      A kiosk on the mesh finds this box from any network, such as another building's. TVs in the room need
      none of this.
    </p>
  {/each}
</Card>
