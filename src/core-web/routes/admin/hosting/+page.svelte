<script lang="ts">
  import { HostingPage } from "#core-web/features/hosting/index.ts";
</script>

<HostingPage />
