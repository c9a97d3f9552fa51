<script lang="ts">
  import CircleAlert from "@lucide/svelte/icons/circle-exclamation-point";
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import Info from "@lucide/svelte/icons/info";
  import TriangleAlert from "@lucide/svelte/icons/triangle-exclamation-point";
  import X from "@lucide/svelte/icons/x";
  import Button from "./Button.svelte";
  import { sheets } from "./sheets.svelte.ts";
  import { toast, type Toast } from "./toast.svelte.ts";

  function act({ id, action }: Toast): unknown {
    toast.dismiss(id);
    return action?.run();
  }
</script>

<section
  class={["toasts", { "on-top": sheets.stack.length > 0 }]}
  aria-label="Notifications"
  aria-live="polite"
  data-toasts
>
  {#each toast.shown as each (each.id)}
    <div class="toast" data-tone={each.tone} role={each.tone === "danger" ? "alert" : undefined}>
      <span class="toned icon">
        {#if each.tone === "success"}<CircleCheck size={18} />
        {:else if each.tone === "danger"}<CircleAlert size={18} />
        {:else if each.tone === "warning"}<TriangleAlert size={18} />
        {:else}<Info size={18} />{/if}
      </span>
      <p class="grow">{each.message}</p>
      {#if each.action}
        <Button kind="ghost" tone="info" onclick={() => act(each)}>{each.action.label}</Button>
      {:else}
        <Button kind="ghost" icon={X} label="Dismiss" onclick={() => toast.dismiss(each.id)} />
      {/if}
      <!-- The timer is this animation, so pointing at a toast holds it. -->
      <span
        class={["timer", { long: each.action || each.tone === "danger" }]}
        onanimationend={() => toast.dismiss(each.id)}
      ></span>
    </div>
  {/each}
</section>

<style>
  .toasts {
    position: fixed;
    z-index: 90;
    inset: auto 84px calc(var(--tab-bar) + var(--s3)) calc(var(--sidebar) + var(--s3));
    display: grid;
    gap: var(--s2);
    max-width: 440px;
    pointer-events: none;
  }
  /* Clear of a form's pinned button, or a second tap on Save would land on Undo. */
  :global(html[data-has-pinned-button]) .toasts:not(.on-top) {
    margin-bottom: calc(var(--touch) + var(--s3));
  }
  @media (max-width: 899.9px) {
    .on-top {
      /* Clear of the sheet's Close button, or closing a sheet could press Undo. */
      inset: var(--s2) 72px auto var(--s2);
    }
  }
  .toast {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--s2);
    padding: 2px 2px 2px var(--s3);
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--chrome);
    box-shadow: var(--shadow);
    font-size: var(--text-s);
    pointer-events: auto;
  }
  p {
    padding: var(--s2) 0;
  }
  .icon {
    display: flex;
  }
  .timer {
    position: absolute;
    inset: auto 0 0;
    height: 2px;
    background: var(--tone);
    transform-origin: left;
    animation: drain linear;
    animation-duration: 4s !important;
  }
  .long {
    animation-duration: 8s !important;
  }
  .toast:hover .timer,
  .toast:focus-within .timer {
    animation-play-state: paused;
  }
  @media (prefers-reduced-motion: reduce) {
    .timer {
      opacity: 0;
    }
  }
  @keyframes drain {
    to {
      transform: scaleX(0);
    }
  }
</style>
