<script lang="ts">
  import { goto } from "$app/navigation";
  import { page } from "$app/state";
  import { Title } from "#web/features/play/index.ts";
  import { me } from "./me.svelte.ts";
  import { createSubmit } from "./parts/submit.svelte.ts";
  import { words } from "./words/index.ts";

  const say = $derived(words.current);
  let name = $state("");
  let pin = $state("");
  const form = createSubmit(async () => {
    // They came here to reserve a seat.
    const eventId = page.url.searchParams.get("event");
    await me.claim({ name, pin });
    if (eventId) await goto(`/play/events/${encodeURIComponent(eventId)}`, { replaceState: true });
  });
</script>

<Title text={say.claimTitle} />
<form class="panel padded stack" onsubmit={form.submit}>
  {#if me.wasSignedOut}<p class="toned" data-tone="warning" role="status">{say.signedOut}</p>{/if}
  <p class="muted">{say.claimWhy}</p>
  <label class="stack">
    <strong class="small">{say.nameLabel}</strong>
    <input
      class="control"
      required
      maxlength="80"
      autocomplete="name"
      autocapitalize="words"
      spellcheck="false"
      bind:value={name}
    />
  </label>
  <label class="stack">
    <strong class="small">{say.pinLabel}</strong>
    <input
      class="control figure pin"
      required
      inputmode="numeric"
      pattern={"[0-9]{6}"}
      autocomplete="one-time-code"
      enterkeyhint="go"
      aria-describedby="pin-help"
      bind:value={() => pin, (typed) => (pin = typed.normalize("NFKC").replace(/\D/g, "").slice(0, 6))}
    />
  </label>
  <p id="pin-help" class="muted small">{say.pinHelp}</p>
  {#if form.fault}<p class="toned" data-tone="danger" role="alert">{form.fault}</p>{/if}
  <button class="action primary" aria-busy={form.isBusy}>{say.claim}</button>
</form>

<style>
  label {
    gap: var(--s1);
  }
  .pin {
    min-height: 64px;
    font-size: 2rem;
    letter-spacing: 0.3em;
    text-align: center;
  }
</style>
