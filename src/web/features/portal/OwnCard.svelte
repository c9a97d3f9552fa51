<script lang="ts">
  import QrCode from "#web/ui/QrCode.svelte";
  import { words } from "./words/index.ts";

  let { code }: { code: string } = $props();
</script>

<div class="padded stack card">
  <QrCode text="{location.origin}/card/{code}" label={words.current.card} />
  <p class="figure">{code}</p>
  <p class="muted small">{words.current.cardHelp}</p>
</div>

<style>
  .card {
    max-width: 280px;
    margin-inline: auto;
    text-align: center;
  }
  .figure {
    letter-spacing: 0.12em;
  }
</style>
