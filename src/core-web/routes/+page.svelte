<script lang="ts">
  import { Page } from "#web/ui/index.ts";
</script>

<Page title="Felt"><p class="muted">Your poker, across every room you play in.</p></Page>
