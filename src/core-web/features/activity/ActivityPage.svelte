<script lang="ts">
  import { Page } from "#web/ui/index.ts";
  import ActivityCard from "./ActivityCard.svelte";
</script>

<Page title="Activity" isNarrow>
  <p class="muted small">All that Core's admins have done, newest first. It cannot be changed or deleted.</p>
  <ActivityCard limit={50} />
</Page>
