<script lang="ts">
  import { formatTime, unhurried } from "#web/platform/index.ts";
  import { CopyBox, Form, Notice, Sheet, useCloseSheet } from "#web/ui/index.ts";

  interface Props {
    kind: "box" | "display";
    command: string;
    code: string;
    expiresAt: string;
  }

  let { kind, command, code, expiresAt }: Props = $props();
  const close = useCloseSheet();

  function done(): Promise<void> {
    // Only to hurry the news: Core looks by itself too.
    unhurried.call("POST /mesh/check").catch(() => undefined);
    return Promise.resolve(close());
  }
</script>

<Sheet title={kind === "box" ? "Join this box" : "Join a display"}>
  <!-- As a form, the sheet does not close at a stray tap beside it. -->
  <Form onsubmit={done} submitLabel="Done">
    <p><strong>1.</strong> In a terminal on the {kind}, run:</p>
    <CopyBox text={command} label="Copy the command" />
    <p><strong>2.</strong> When it asks, paste this code:</p>
    <CopyBox text={code} label="Copy the code" />
    <p class="muted small">
      The code works once, until {formatTime(expiresAt)}, and Felt will not show it again. If the {kind} lacks Netbird,
      the command says how to get it.
    </p>
    {#if kind === "display"}
      <Notice tone="warning" title="The display will let nothing in">
        That includes SSH, so finish any other work on it first.
      </Notice>
    {:else}
      <Notice tone="warning" title="What the room sees, the internet will">
        Anyone with the address can read the clock, and players' public names, seats and prizes. A player can
        shorten or hide their name.
      </Notice>
    {/if}
  </Form>
</Sheet>
