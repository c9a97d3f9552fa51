<script lang="ts">
  import LinkBroken from "@lucide/svelte/icons/link-broken";
  import { page } from "$app/state";
  import { person, resource } from "#core-web/platform/index.ts";
  import { Button, Empty, Page, Skeleton } from "#web/ui/index.ts";
  import { api } from "../me.svelte.ts";
  import SignedIn from "../SignedIn.svelte";
  import Consent from "./Consent.svelte";
  import Entrance from "./Entrance.svelte";

  const code = $derived(page.url.hash.slice(1));
  const offered = resource(() => api.call("POST /profile-offers/read", { body: { code } }));
  const offer = $derived(offered.error ? undefined : offered.data);
</script>

<Page title={offer ? `Link with ${offer.venueName}` : "Link with a venue"} isNarrow>
  {#if offered.error}
    <Empty icon={LinkBroken} title="This link does not work" detail={offered.error.message}>
      <Button onclick={offered.reload}>Try again</Button>
      <Button href="/">My profile</Button>
    </Empty>
  {:else if !offer}
    <Skeleton />
  {:else if person.token.current === null}
    <p class="muted">
      A Felt profile gathers your results from every venue that you link. Make one, or sign in. Nothing is
      shared until you agree, in the next step.
    </p>
    <Entrance known={offer.player} />
  {:else}
    <SignedIn>
      {#snippet children(profile)}<Consent {code} {offer} {profile} />{/snippet}
    </SignedIn>
  {/if}
</Page>
