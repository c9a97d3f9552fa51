<script lang="ts">
  import { SponsorsPage } from "#web/features/sponsors/index.ts";
</script>

<SponsorsPage />
