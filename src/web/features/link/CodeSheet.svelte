<script lang="ts">
  import { Sheet, useCloseSheet } from "#web/ui/index.ts";
  import CodeForm from "./CodeForm.svelte";

  const close = useCloseSheet();
</script>

<Sheet title="Enter a new code">
  <p>For when Core has moved to another address. The code gives this box new keys, and ends all others.</p>
  <CodeForm submitLabel="Use this code" ondone={close} />
</Sheet>
