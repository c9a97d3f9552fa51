<script lang="ts">
  import CircleAlert from "@lucide/svelte/icons/circle-exclamation-point";
  import { page } from "$app/state";
  import { Button, Empty, Page } from "#web/ui/index.ts";
  import { isWithin } from "./navigation.ts";

  const isMissing = $derived(page.status === 404);
  const home = $derived(isWithin(page.url.pathname, "/admin") ? "/admin" : "/");
</script>

<Page title={isMissing ? "Not found" : "Not loaded"} isTitleHidden>
  <Empty
    icon={CircleAlert}
    title={isMissing ? "There is no such page" : "This page did not load"}
    detail={isMissing ? "Check the address for a slip." : "Check your connection, and try again."}
  >
    <Button kind="primary" onclick={() => location.assign(home)}>Back to the start</Button>
  </Empty>
</Page>
