<script lang="ts">
  import { RemoteAccessPage } from "#web/features/mesh/index.ts";
</script>

<RemoteAccessPage />
