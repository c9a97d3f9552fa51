<script lang="ts">
  import Lock from "@lucide/svelte/icons/lock";
  import { can, venue } from "#web/platform/index.ts";
  import { Empty, Page } from "#web/ui/index.ts";
  import HttpsSettings from "./HttpsSettings.svelte";
</script>

<Page title="HTTPS" back="/connect" isNarrow>
  {#if venue.current.isHosted}
    <Empty
      icon={Lock}
      title="Nothing to set up"
      detail="This venue is hosted, so its host looks after HTTPS."
    />
  {:else if can("admin")}
    <p class="muted">
      HTTPS hides PINs and players' details from others on the Wi-Fi, and lets a browser use the camera and
      keep a screen awake. Plain HTTP stays on beside it, for old TVs and players' phones.
    </p>
    <HttpsSettings />
  {:else}
    <Empty icon={Lock} title="For admins" detail="Only an admin can set up HTTPS." />
  {/if}
</Page>
