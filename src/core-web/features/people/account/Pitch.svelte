<script lang="ts">
  import Lock from "@lucide/svelte/icons/lock";
  import Medal from "@lucide/svelte/icons/medal";
  import Trophy from "@lucide/svelte/icons/trophy";

  const points = [
    { icon: Trophy, text: "Every result from every venue that you link, in one record." },
    { icon: Medal, text: "Your place in each league and regional series." },
    { icon: Lock, text: "Private, with a public page only if you want one." },
  ];
</script>

<div class="stack">
  <h1>Your poker, across every room you play in.</h1>
  <ul class="stack">
    {#each points as { icon: Glyph, text } (text)}
      <li class="row"><span><Glyph size={18} /></span>{text}</li>
    {/each}
  </ul>
</div>

<style>
  div {
    --gap: var(--s5);
    padding: var(--s5);
    border-radius: var(--radius-l);
    background: radial-gradient(120% 130% at 20% 0%, var(--felt), var(--felt-edge));
  }
  h1 {
    font-size: clamp(1.625rem, 4vw, 2.375rem);
    font-weight: 700;
    letter-spacing: -0.03em;
    line-height: 1.1;
  }
  li {
    gap: var(--s3);
  }
  span {
    display: flex;
    padding: 9px;
    border-radius: 50%;
    background: var(--panel);
    color: var(--accent);
  }
  @media (min-width: 900px) {
    div {
      padding: 40px;
    }
  }
</style>
