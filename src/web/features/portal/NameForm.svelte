<script lang="ts">
  import { untrack } from "svelte";
  import type { OwnProfile } from "#contract/portal.ts";
  import { messages } from "#web/features/play/index.ts";
  import { me } from "./me.svelte.ts";
  import { createSubmit } from "./parts/submit.svelte.ts";
  import { words } from "./words/index.ts";

  let { profile }: { profile: OwnProfile } = $props();
  const say = $derived(words.current);
  let nameChoice = $state(untrack(() => profile.nameChoice));
  let nickname = $state(untrack(() => profile.nickname ?? ""));
  const choices = $derived(Object.entries(say.choices));
  let hasSaved = $state(false);

  const shown = $derived({
    full: profile.name,
    short: profile.shortName,
    nickname: profile.feltProfile ? profile.nickname : nickname.trim(),
    hidden: null,
  });
  const isSaved = $derived(
    hasSaved && nameChoice === profile.nameChoice && shown[nameChoice] === profile.publicName,
  );

  const form = createSubmit(async () => {
    const chosen = await me.chooseName(
      nameChoice === "nickname" && !profile.feltProfile ? { nameChoice, nickname } : { nameChoice },
    );
    nickname = chosen.nickname ?? "";
    hasSaved = true;
  });
</script>

<form class="padded stack" onsubmit={form.submit}>
  <div role="radiogroup" aria-label={say.publicName}>
    {#each choices.slice(choices.findIndex(([value]) => value === (profile.feltProfile?.nameChoice ?? "full"))) as [value, label] (value)}
      <label class="row choice">
        <input type="radio" name="choice" {value} bind:group={nameChoice} />{label}
      </label>
    {/each}
  </div>
  {#if nameChoice === "nickname" && !profile.feltProfile}
    <input
      class="control"
      required
      maxlength="40"
      aria-label={say.choices.nickname}
      placeholder={say.choices.nickname}
      bind:value={nickname}
    />
  {/if}
  <div class="preview">
    <p class="muted small">{say.preview}</p>
    <output>{shown[nameChoice] === "" ? "…" : (shown[nameChoice] ?? messages.current.anonymous)}</output>
  </div>
  {#if form.fault}<p class="toned" data-tone="danger" role="alert">{form.fault}</p>{/if}
  <button
    class={["action", { primary: !isSaved }]}
    aria-busy={form.isBusy}
    aria-live="polite"
    disabled={isSaved}
  >
    {isSaved ? say.saved : say.save}
  </button>
</form>

<style>
  .choice {
    gap: var(--s3);
    min-height: var(--touch);
  }
  [type="radio"] {
    width: 22px;
    height: 22px;
    accent-color: var(--accent);
  }
  [role="radiogroup"] {
    margin: calc(-1 * var(--s2)) 0;
  }
  .preview {
    padding: var(--s3);
    border-radius: var(--radius);
    background: var(--chrome);
    text-align: center;
  }
  output {
    font-size: var(--text-xl);
    font-weight: 700;
  }
</style>
