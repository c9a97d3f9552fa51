<script lang="ts">
  import { OffersPage } from "#core-web/features/sharing/index.ts";
</script>

<OffersPage />
