<script lang="ts">
  import { untrack } from "svelte";
  import { goto } from "$app/navigation";
  import type { PersonView } from "#contract/core/people.ts";
  import type { LinkOffer } from "#contract/core/profile-links.ts";
  import { mostPrivate, publicNameOf } from "#domain/players/public-name.ts";
  import { counted } from "#domain/words.ts";
  import { resource } from "#core-web/platform/index.ts";
  import { Button, Card, Form, Notice, SelectField, Switch, toast } from "#web/ui/index.ts";
  import { api, NAME_OPTIONS } from "../me.svelte.ts";
  import Portrait from "../Portrait.svelte";
  import { signOut } from "./sign-out.ts";

  let { code, offer, profile }: { code: string; offer: LinkOffer; profile: PersonView } = $props();
  const { venueName, player, played } = $derived(offer);
  const links = resource(() => api.call("GET /me/links"));
  let sharesContacts = $state(false);
  let nameChoice = $state(untrack(() => profile.nameChoice));
  const shown = $derived(
    publicNameOf({ ...profile, nameChoice: mostPrivate([nameChoice, player.nameChoice]) }),
  );
  const contacts = $derived([profile.email, profile.phone].filter(Boolean).join(" · "));

  async function agree(): Promise<void> {
    await api.call("POST /me/links", { body: { code, sharesContacts, nameChoice } });
    await goto("/", { replaceState: true });
    toast.success(`Linked with ${venueName}`);
  }
</script>

<Card>
  <div class="row who">
    <Portrait {profile} size={44} />
    <p class="grow">
      <strong>{profile.name}</strong><br /><span class="muted small">Signed in as {profile.handle}</span>
    </p>
    <Button kind="ghost" onclick={() => signOut()}>Not me</Button>
  </div>
</Card>
{#if links.data?.items.some((link) => link.venueName === venueName)}
  <Notice tone="warning" title="You have linked another record at {venueName}">
    This one takes its place. To keep the results of both, ask the desk to merge them.
  </Notice>
{/if}
<Form onsubmit={agree} submitLabel="Agree and link">
  <Card title="Your profile gets">
    <p>
      Your results, winnings and league standings as <strong>{player.name}</strong> at {venueName}, past and
      future{played > 0 ? `: ${counted(played, "tournament")} so far` : ""}. Only you see them, unless you
      switch on your public page.
    </p>
    <p>
      The exception is a regional series: its public leaderboard shows your results in it, from all your
      linked venues, as one player's.
    </p>
  </Card>
  <Card title="The venue gets">
    <p>
      Your name, nickname and photo, whenever you change them. Its staff can no longer edit those. It never
      gets your handle, or what you did elsewhere.
    </p>
    <Switch
      label="Also my email and phone"
      hint={contacts || "Your profile has none yet. Add them in Settings."}
      bind:checked={sharesContacts}
    />
    <SelectField
      label="In public, show at most"
      name="nameChoice"
      options={NAME_OPTIONS}
      hint="This venue's screens will show {shown ?? 'no name'}. The limit holds at all your venues."
      bind:value={nameChoice}
    />
  </Card>
  <p class="muted small">You can unlink at any time, here or at the venue.</p>
  {#snippet actions()}<Button href="/">Not now</Button>{/snippet}
</Form>

<style>
  .who {
    gap: var(--s3);
  }
</style>
