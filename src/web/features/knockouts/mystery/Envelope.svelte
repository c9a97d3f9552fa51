<script lang="ts">
  /** `amount` is on the card inside, which rises once the envelope is open. */
  let { stage, amount }: { stage: "sealed" | "drawing" | "open"; amount: string } = $props();
  const SPARKS = 18;
</script>

<div class={["scene", stage]} aria-hidden="true">
  <div class="envelope">
    <div class="flap"></div>
    <div class="card figure" style:--characters={amount.length}>{amount}</div>
    <div class="pocket"></div>
    <div class="seal">?</div>
  </div>
  {#if stage === "open"}
    {#each { length: SPARKS }, index (index)}
      <i style:--turn="{index / SPARKS}turn" style:--reach="{130 + (index % 3) * 28}px"></i>
    {/each}
  {/if}
</div>

<style>
  .scene {
    position: relative;
    display: grid;
    place-items: end center;
    height: 280px;
    padding-bottom: var(--s3);
    overflow: clip;
    background: radial-gradient(closest-side, color-mix(in srgb, var(--break) 24%, transparent), transparent);
  }
  .envelope {
    position: relative;
    width: 264px;
    height: 160px;
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--break) 45%, var(--page));
    translate: 0 -52px;
    transition: translate 400ms;
  }
  .envelope > * {
    position: absolute;
  }
  .pocket,
  .flap {
    inset: 0;
    border-radius: inherit;
  }
  .pocket {
    z-index: 2;
    background: color-mix(in srgb, var(--break) 78%, var(--page));
    clip-path: polygon(0 0, 50% 36%, 100% 0, 100% 100%, 0 100%);
  }
  .flap {
    z-index: 3;
    background: var(--break);
    clip-path: polygon(0 0, 100% 0, 100% 4%, 50% 60%, 0 4%);
    transform-origin: top;
    transition:
      scale 260ms ease-in,
      z-index 0s 260ms;
  }
  .seal {
    z-index: 4;
    top: 66px;
    left: calc(50% - 25px);
    display: grid;
    place-items: center;
    width: 50px;
    height: 50px;
    border-radius: 50%;
    /* Gold in both themes: the warning colour is brown in the light one. */
    background: var(--ctp-mocha-yellow);
    color: var(--ctp-mocha-crust);
    font-size: 1.6rem;
    font-weight: 800;
    transition: scale 160ms;
  }
  .card {
    z-index: 1;
    inset: 6px 12px;
    display: grid;
    place-items: center;
    padding-bottom: 44px;
    border-radius: var(--radius);
    background: var(--ctp-mocha-yellow);
    color: var(--ctp-mocha-crust);
    font-size: min(64px, 350px / var(--characters));
    font-weight: 800;
    transition: translate 600ms 280ms cubic-bezier(0.2, 1.3, 0.4, 1);
  }
  .drawing .envelope {
    animation: shake 280ms infinite;
  }
  .open .envelope {
    translate: 0 0;
  }
  .open .flap {
    z-index: 0;
    scale: 1 -1;
  }
  .open .seal {
    scale: 0;
  }
  .open .card {
    translate: 0 -92px;
  }
  i {
    position: absolute;
    z-index: 5;
    top: 40%;
    left: 50%;
    width: 7px;
    height: 14px;
    border-radius: 2px;
    background: var(--ctp-mocha-yellow);
    opacity: 0;
    animation: burst 900ms 350ms ease-out;
  }
  i:nth-of-type(even) {
    background: var(--accent);
  }
  @keyframes shake {
    25% {
      rotate: -3deg;
    }
    75% {
      rotate: 3deg;
    }
  }
  @keyframes burst {
    from {
      opacity: 1;
      transform: rotate(var(--turn)) translateY(60px);
    }
    60% {
      opacity: 1;
    }
    to {
      transform: rotate(var(--turn)) translateY(var(--reach));
    }
  }
</style>
