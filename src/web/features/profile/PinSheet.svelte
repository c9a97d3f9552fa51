<script lang="ts">
  import KeyRound from "@lucide/svelte/icons/key-round";
  import Lock from "@lucide/svelte/icons/lock";
  import { PIN_HINT } from "#contract/receipts.ts";
  import { counted } from "#domain/words.ts";
  import { api, resource } from "#web/platform/index.ts";
  import { Button, Loaded, Notice, Sheet } from "#web/ui/index.ts";

  let { id, name }: { id: string; name: string } = $props();
  const claim = resource(() => api.call("GET /players/{id}/claim", { id }));

  async function renew(): Promise<void> {
    await api.call("POST /players/{id}/claim/reset", { id });
    claim.reload();
  }
</script>

<Sheet title="Phone PIN">
  <Loaded from={claim}>
    {#snippet children({ pin, isClaimed, isLockedOut, phones })}
      {#if isLockedOut}
        <Notice tone="danger" icon={Lock} title="Locked out after ten wrong PINs" />
      {/if}
      <div class="stack shown">
        <strong>{name}</strong>
        {#if pin && !isLockedOut}
          <output class="figure" aria-label="PIN">{pin}</output>
          <p class="muted">{PIN_HINT}</p>
        {:else if isClaimed}
          <p>
            Has claimed their profile, and is signed in on {phones === 0
              ? "no phone"
              : counted(phones, "phone")}.
          </p>
        {/if}
      </div>
      <p class="muted small">
        A new PIN ends the old one, lifts a lock-out and signs out their phones. Check who is asking: it shows
        their receipts.
      </p>
    {/snippet}
  </Loaded>
  {#snippet footer()}
    <Button isWide icon={KeyRound} disabled={!claim.data} onclick={renew}>New PIN</Button>
  {/snippet}
</Sheet>

<style>
  .shown {
    gap: var(--s1);
    padding: var(--s4);
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius);
    text-align: center;
  }
  output {
    font-size: 2.75rem;
    font-weight: 700;
    letter-spacing: 0.12em;
  }
</style>
