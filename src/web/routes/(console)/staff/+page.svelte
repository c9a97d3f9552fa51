<script lang="ts">
  import { StaffPage } from "#web/features/operators/index.ts";
</script>

<StaffPage />
