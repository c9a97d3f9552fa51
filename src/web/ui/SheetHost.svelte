<script lang="ts">
  import { provideCloseSheet, sheets, type OpenSheet } from "./sheets.svelte.ts";

  let { sheet }: { sheet: OpenSheet } = $props();
  provideCloseSheet(() => sheets.close(sheet.id));
</script>

<sheet.component {...sheet.props} />
