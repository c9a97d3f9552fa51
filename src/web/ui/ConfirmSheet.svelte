<script lang="ts">
  import Button from "./Button.svelte";
  import Sheet from "./Sheet.svelte";
  import { useCloseSheet } from "./sheets.svelte.ts";
  import type { Action } from "./types.ts";

  /** Only for what cannot be undone; routine actions get an undo instead. */
  let { title, detail, action }: { title: string; detail: string; action: Action } = $props();
  const close = useCloseSheet();

  async function confirm(): Promise<void> {
    await action.run();
    close();
  }
</script>

<Sheet {title}>
  <p>{detail}</p>
  {#snippet footer()}
    <Button isWide onclick={close}>Not now</Button>
    <Button isWide kind="primary" tone={action.tone} icon={action.icon} onclick={confirm}>
      {action.label}
    </Button>
  {/snippet}
</Sheet>
