<script lang="ts">
  import { SharingPage } from "#web/features/sharing/index.ts";
</script>

<SharingPage />
