<script lang="ts">
  import { VenueForm } from "#web/features/venue/index.ts";
  import { Card, Page } from "#web/ui/index.ts";
</script>

<Page title="Venue" back="/more" isNarrow><Card><VenueForm /></Card></Page>
