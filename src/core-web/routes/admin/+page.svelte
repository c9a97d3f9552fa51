<script lang="ts">
  import { Page } from "#web/ui/index.ts";
</script>

<Page title="Overview"><p>Felt Core</p></Page>
