<script lang="ts">
  import Globe from "@lucide/svelte/icons/globe";
  import Lock from "@lucide/svelte/icons/lock";
  import Settings from "@lucide/svelte/icons/settings";
  import type { PersonView } from "#contract/core/people.ts";
  import type { ProfileLink } from "#contract/core/profile-links.ts";
  import { Button } from "#web/ui/index.ts";
  import Portrait from "../Portrait.svelte";

  let { profile, links }: { profile: PersonView; links: ProfileLink[] } = $props();
  const VENUES_SHOWN = 6;
</script>

<svelte:head><title>{profile.name} · Felt</title></svelte:head>

<section aria-label="Profile">
  <div class="cloth"></div>
  <div class="body">
    <span class="chip"><Portrait {profile} size={88} /></span>
    <div class="row actions">
      {#if profile.visibility.page}
        <a class="row small seen" href={profile.pagePath} data-sveltekit-reload>
          <Globe size={15} />Public page
        </a>
      {:else}
        <span class="row muted small seen"><Lock size={15} />Only you</span>
      {/if}
      <Button icon={Settings} label="Settings" wideText="Settings" href="/settings" />
    </div>
    <div class="names">
      <h1>{profile.name}</h1>
      {#if profile.nickname}<p class="muted nickname">“{profile.nickname}”</p>{/if}
      {#if links.length > 0}
        <ul class="row wrap" aria-label="Venues">
          {#each links.slice(0, VENUES_SHOWN) as { id, venueName } (id)}<li class="small">
              {venueName}
            </li>{/each}
          {#if links.length > VENUES_SHOWN}<li class="small">and {links.length - VENUES_SHOWN} more</li>{/if}
        </ul>
      {/if}
    </div>
  </div>
</section>

<style>
  section {
    overflow: clip;
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--panel);
  }
  /* A table, with its betting line. */
  .cloth {
    height: clamp(84px, 13vw, 124px);
    background:
      radial-gradient(
        70% 150% at 72% -40%,
        transparent 79.4%,
        color-mix(in srgb, var(--text) 16%, transparent) 80% 80.6%,
        transparent 81.2%
      ),
      radial-gradient(90% 190% at 72% -20%, var(--felt), var(--felt-edge));
  }
  .body {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--s2) var(--s4);
    padding: 0 var(--s4) var(--s4);
  }
  .chip {
    align-self: start;
    margin-top: -52px;
    padding: 8px;
    border: 4px solid var(--panel);
    border-radius: 50%;
    background: repeating-conic-gradient(from -9deg, var(--panel) 0 18deg, var(--accent) 18deg 45deg)
      padding-box;
  }
  .chip > :global(span) {
    box-shadow: 0 0 0 2px var(--panel);
  }
  .actions {
    align-self: start;
    justify-content: end;
    padding-top: var(--s3);
  }
  .seen {
    gap: 6px;
    min-height: var(--touch);
    padding: 0 var(--s1);
  }
  a {
    color: var(--accent);
    font-weight: 550;
  }
  .names {
    grid-column: 1 / -1;
  }
  h1 {
    font-size: 1.75rem;
    font-weight: 700;
    letter-spacing: -0.03em;
    line-height: 1.15;
  }
  .nickname {
    font-size: var(--text-l);
  }
  ul {
    gap: 6px;
    margin-top: var(--s2);
  }
  li {
    padding: 3px 10px;
    border-radius: 99px;
    background: var(--raised);
  }
  @media (min-width: 900px) {
    .body {
      grid-template-columns: auto 1fr auto;
      padding: 0 var(--s5) var(--s5);
    }
    .names {
      grid-area: 1 / 2;
      padding-top: var(--s3);
    }
  }
</style>
