<script lang="ts">
  import { VenuesPage } from "#core-web/features/venues/index.ts";
</script>

<VenuesPage />
