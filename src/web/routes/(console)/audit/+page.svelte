<script lang="ts">
  import { AuditPage } from "#web/features/audit/index.ts";
</script>

<AuditPage />
