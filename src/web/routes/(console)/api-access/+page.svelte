<script lang="ts">
  import { ApiAccessPage } from "#web/features/api-access/index.ts";
</script>

<ApiAccessPage />
