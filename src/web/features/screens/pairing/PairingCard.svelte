<script lang="ts">
  import { Button, Card, sheets } from "#web/ui/index.ts";
  import Address from "./Address.svelte";
  import PairSheet from "./PairSheet.svelte";
</script>

<Card title="Add a screen">
  <Address />
  <p class="muted small">It shows a code, which turns up on this page. Tap that, and it is paired.</p>
  <Button onclick={() => sheets.open(PairSheet, {})}>Type a code</Button>
</Card>
