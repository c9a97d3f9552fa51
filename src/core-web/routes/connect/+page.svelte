<script lang="ts">
  import { ConnectPage } from "#core-web/features/people/index.ts";
</script>

<ConnectPage />
