<script lang="ts">
  import { MeshPage } from "#core-web/features/mesh/index.ts";
</script>

<MeshPage />
