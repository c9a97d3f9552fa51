<script lang="ts">
  import Eye from "@lucide/svelte/icons/eye";
  import History from "@lucide/svelte/icons/calendar-check";
  import LogOut from "@lucide/svelte/icons/log-out";
  import Medal from "@lucide/svelte/icons/medal";
  import QrCode from "@lucide/svelte/icons/qr-code";
  import Receipt from "@lucide/svelte/icons/receipt-text";
  import Shield from "@lucide/svelte/icons/shield";
  import { Fold, Title, Waiting } from "#web/features/play/index.ts";
  import ClaimForm from "./ClaimForm.svelte";
  import HistoryList from "./HistoryList.svelte";
  import LeagueList from "./LeagueList.svelte";
  import { me } from "./me.svelte.ts";
  import NameForm from "./NameForm.svelte";
  import ReceiptList from "./ReceiptList.svelte";
  import ReservationList from "./reservations/ReservationList.svelte";
  import StandingCard from "./StandingCard.svelte";
  import { pointsOf } from "./parts/points.ts";
  import { words } from "./words/index.ts";

  const say = $derived(words.current);
  const { profile } = $derived(me);
</script>

{#if !me.isSignedIn}
  <ClaimForm />
{:else if !profile}
  <Waiting />
{:else}
  <Title text={profile.name} tab={say.myNight} />
  {#each profile.tournaments as standing (standing.entryId)}
    <StandingCard {standing} />
  {:else}
    <p class="panel padded muted">{say.notEntered}</p>
  {/each}
  {#if profile.tournaments.some(({ seat, queue }) => seat ?? queue)}
    <p class="muted small hint">{say.keepOpen}</p>
  {/if}
  <ReservationList reservations={profile.reservations} />
  <Fold icon={QrCode} title={say.card}>
    {#await import("./OwnCard.svelte") then { default: OwnCard }}
      <OwnCard code={profile.cardCode} />
    {:catch}
      <p class="padded muted">{say.noAnswer}</p>
    {/await}
  </Fold>
  <Fold icon={Receipt} title={say.receipts}><ReceiptList /></Fold>
  <Fold
    icon={History}
    title={say.history}
    value={profile.record.points === 0 ? "" : say.points(pointsOf(profile.record.points))}
  >
    <HistoryList record={profile.record} />
  </Fold>
  {#if profile.record.played > 0}<Fold icon={Medal} title={say.leagues}><LeagueList /></Fold>{/if}
  <Fold icon={Eye} title={say.publicName} value={profile.publicName ?? say.choices.hidden}>
    <NameForm {profile} />
  </Fold>
  {#if profile.coreUrl !== null}
    {#await import("./passport/FeltProfile.svelte") then { default: FeltProfile }}
      <FeltProfile {profile} />
    {:catch}
      <p class="panel padded muted">{say.noAnswer}</p>
    {/await}
  {/if}
  <Fold icon={Shield} title={say.myData}>
    {#await import("./data/OwnData.svelte") then { default: OwnData }}
      <OwnData />
    {:catch}
      <p class="padded muted">{say.noAnswer}</p>
    {/await}
  </Fold>
  <button type="button" class="action" onclick={me.signOut}><LogOut size={18} />{say.signOut}</button>
{/if}

<style>
  .hint {
    padding: 0 var(--s2);
  }
</style>
