<script lang="ts">
  import Warning from "@lucide/svelte/icons/triangle-exclamation-point";
  import type { SignSummary } from "#contract/signs.ts";
  import { SignThumb, typeNames } from "#web/features/sign-view/index.ts";
  import { actionsOf } from "./actions.ts";
  import Menu from "./Menu.svelte";
  import WhenNear from "./WhenNear.svelte";

  let { sign }: { sign: SignSummary } = $props();
</script>

<li class={{ faulty: sign.faults.length > 0 }}>
  <a href="/signage/{sign.id}" aria-label={sign.name}><WhenNear><SignThumb {sign} /></WhenNear></a>
  <div class="row caption">
    <div class="grow">
      <h2 class="two-lines">{sign.name}</h2>
      <p class="muted small truncate">
        {typeNames[sign.type]}{sign.orientation === "portrait" ? " · Tall" : ""}
      </p>
    </div>
    <Menu label="More for {sign.name}" actions={actionsOf(sign)} />
  </div>
  {#each sign.faults as fault, at (at)}
    <p class="row small toned fault" data-tone="danger"><Warning size={16} />{fault}</p>
  {/each}
</li>

<style>
  li {
    min-width: 0;
    border-radius: var(--radius);
    background: var(--panel);
    box-shadow: 0 0 0 1px var(--line);
  }
  li:has(a:hover) {
    box-shadow: 0 0 0 2px var(--accent);
  }
  .faulty {
    box-shadow: 0 0 0 1px var(--danger);
  }
  a {
    display: block;
    aspect-ratio: 16 / 9;
    overflow: clip;
    border-radius: var(--radius) var(--radius) 0 0;
  }
  .caption {
    gap: 0;
    padding: 6px 2px 6px var(--s3);
  }
  .fault {
    align-items: flex-start;
    padding: 0 var(--s3) var(--s3);
  }
</style>
