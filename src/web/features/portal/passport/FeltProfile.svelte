<script lang="ts">
  import IdCard from "@lucide/svelte/icons/id-card";
  import { ApiError } from "#client/http.ts";
  import type { OwnProfile } from "#contract/portal.ts";
  import { Fold } from "#web/features/play/index.ts";
  import { me, ownApi } from "../me.svelte.ts";
  import { dayOf } from "../parts/dates.ts";
  import { createSubmit } from "../parts/submit.svelte.ts";
  import { words } from "./words.ts";

  let { profile }: { profile: OwnProfile } = $props();
  const say = $derived(words.current);
  const { feltProfile, coreUrl } = $derived(profile);
  let isConfirming = $state(false);
  let isCoreAway = $state(false);

  const form = createSubmit(async () => {
    isCoreAway = false;
    if (!feltProfile) await link();
    else if (isConfirming) await ownApi.call("DELETE /play/me/felt-profile").then(me.reload);
    isConfirming = feltProfile !== null && !isConfirming;
  });

  async function link(): Promise<void> {
    try {
      location.assign((await ownApi.call("POST /play/me/felt-profile/offer", { isSlow: true })).url);
    } catch (error) {
      isCoreAway = error instanceof ApiError && [409, 424].includes(error.problem.status);
      if (!isCoreAway) throw error;
    }
  }

  const fault = $derived(isCoreAway ? say.notNow : form.fault);
</script>

<Fold icon={IdCard} title={say.title} value={feltProfile ? say.linked : ""}>
  <form class="padded stack" onsubmit={form.submit}>
    <p class={{ muted: !isConfirming }} aria-live="polite">
      {feltProfile ? (isConfirming ? say.sure : say.since(dayOf(feltProfile.linkedAt))) : say.why}
    </p>
    {#if fault}<p class="toned" data-tone="danger" role="alert">{fault}</p>{/if}
    {#if feltProfile && !isConfirming}<a class="action primary" href={coreUrl} rel="external">
        {say.open}
      </a>{/if}
    <button
      class={["action", feltProfile ? "toned" : "primary"]}
      data-tone={feltProfile && "danger"}
      aria-busy={form.isBusy}
    >
      {feltProfile ? (isConfirming ? say.confirm : say.unlink) : say.link}
    </button>
    {#if isConfirming}
      <button type="button" class="action" onclick={() => (isConfirming = false)}>{say.keep}</button>
    {/if}
  </form>
</Fold>
