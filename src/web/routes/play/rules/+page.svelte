<script lang="ts">
  import { RulesPage } from "#web/features/rules/index.ts";
</script>

<RulesPage />
