<script lang="ts">
  import { TicketsPage } from "#web/features/tickets/index.ts";
</script>

<TicketsPage />
