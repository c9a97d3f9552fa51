<script lang="ts">
  import { EventsPage } from "#web/features/events/index.ts";
</script>

<EventsPage />
