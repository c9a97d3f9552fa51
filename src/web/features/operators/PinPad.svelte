<script lang="ts">
  import ArrowRight from "@lucide/svelte/icons/arrow-right";
  import Delete from "@lucide/svelte/icons/delete";
  import { Button } from "#web/ui/index.ts";

  let { onsubmit }: { onsubmit: (pin: string) => Promise<void> } = $props();
  let pin = $state("");
  let fault = $state("");
  let isBusy = $state(false);

  async function submit(): Promise<void> {
    if (pin.length < 4 || isBusy) return;
    isBusy = true;
    await onsubmit(pin).catch((error: Error) => (fault = error.message));
    [pin, isBusy] = ["", false];
  }

  function type(digits: string): void {
    if (isBusy) return;
    [pin, fault] = [digits.replace(/\D/g, "").slice(0, 6), ""];
    // No PIN is longer, so there is nothing to wait for.
    if (pin.length === 6) void submit();
  }
</script>

<form class="stack" onsubmit={(event) => (event.preventDefault(), submit())}>
  <!-- The pad below is the keyboard, so the phone's own stays down. -->
  <input
    class="control"
    type="password"
    inputmode="none"
    autocomplete="off"
    aria-label="PIN"
    aria-invalid={fault !== ""}
    bind:value={() => pin, type}
    {@attach (input) => input.focus()}
  />
  <p class="small toned" data-tone="danger" role="alert">{fault}</p>
  <div class="pad">
    {#each ["1", "2", "3", "4", "5", "6", "7", "8", "9"] as digit (digit)}<Button
        isLarge
        onclick={() => type(pin + digit)}
      >
        {digit}
      </Button>{/each}
    <Button
      isLarge
      kind="ghost"
      icon={Delete}
      label="Delete a digit"
      onclick={() => type(pin.slice(0, -1))}
    />
    <Button isLarge onclick={() => type(pin + "0")}>0</Button>
    <Button
      isLarge
      kind="primary"
      type="submit"
      icon={ArrowRight}
      label="Log in"
      disabled={pin.length < 4}
      {isBusy}
    />
  </div>
</form>

<style>
  form {
    gap: var(--s2);
  }
  input {
    height: 56px;
    font-size: 1.75rem;
    letter-spacing: 0.4em;
    text-align: center;
  }
  p {
    min-height: 1.5em;
    text-align: center;
  }
  .pad {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--s2);
  }
  .pad :global(button) {
    font-size: 1.375rem !important;
  }
</style>
