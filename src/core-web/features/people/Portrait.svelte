<script lang="ts">
  import type { PersonView } from "#contract/core/people.ts";
  import { initialsOf } from "#domain/players/initials.ts";
  import { ownPhoto } from "./me.svelte.ts";

  let { profile, size }: { profile: PersonView; size: number } = $props();
  const photo = ownPhoto(() => profile);
</script>

<span style:--size="{size}px" aria-hidden="true">
  {#if photo.url}<img src={photo.url} alt="" />{:else}{initialsOf(profile.name)}{/if}
</span>

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--size);
    height: var(--size);
    overflow: hidden;
    border-radius: 50%;
    background: var(--raised);
    color: var(--accent);
    font-size: calc(var(--size) * 0.36);
    font-weight: 650;
  }
  img {
    width: var(--size);
    height: var(--size);
    object-fit: cover;
  }
</style>
