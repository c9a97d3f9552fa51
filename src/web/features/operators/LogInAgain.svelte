<script lang="ts">
  import Lock from "@lucide/svelte/icons/lock";
  import { Dialog } from "bits-ui";
  import { Notice } from "#web/ui/index.ts";
  import LogIn from "./LogIn.svelte";
</script>

<!-- A dialog, so that it takes the keys and the focus from any sheet that waits beneath it. -->
<Dialog.Root open>
  <Dialog.Content
    preventScroll={false}
    escapeKeydownBehavior="ignore"
    interactOutsideBehavior="ignore"
    onOpenAutoFocus={(event) => event.preventDefault()}
  >
    {#snippet child({ props })}
      <div {...props} aria-label="Log in again">
        <LogIn>
          <Notice icon={Lock} title="Your log-in has ended">Log in again to go on where you were.</Notice>
        </LogIn>
      </div>
    {/snippet}
  </Dialog.Content>
</Dialog.Root>

<style>
  div {
    position: fixed;
    inset: 0;
    overflow-y: auto;
    outline: none;
  }
</style>
