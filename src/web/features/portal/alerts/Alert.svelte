<script lang="ts">
  import BellRing from "@lucide/svelte/icons/bell-ring";
  import { onMount } from "svelte";
  import { connection } from "#web/features/play/index.ts";
  import { words } from "../words/index.ts";

  const BUZZ_MS = [400, 150, 400, 150, 800];

  interface Props {
    title: string;
    subject: string;
    /** In the largest type. */
    lines: [string] | [string, string];
    footnote: string;
    tone: "success" | "warning" | "danger";
    ondismiss: () => void;
  }

  let { title, subject, lines, footnote, tone, ondismiss }: Props = $props();

  // A hidden page may not vibrate, so it does again on being shown. An iPhone cannot at all.
  $effect(() => {
    if (connection.isVisible && "vibrate" in navigator) navigator.vibrate(BUZZ_MS);
  });

  // The page underneath may set its own title at any time.
  onMount(() => {
    let [ours, theirs] = ["", document.title];
    function takeTitle(): void {
      if (document.title === ours) return;
      theirs = document.title;
      document.title = `${title}: ${lines.join(", ")}`;
      ours = document.title;
    }
    takeTitle();
    const observer = new MutationObserver(takeTitle);
    observer.observe(document.head, { childList: true, subtree: true, characterData: true });
    return () => {
      observer.disconnect();
      document.title = theirs;
    };
  });
</script>

<dialog
  role="alertdialog"
  aria-labelledby="alert-title"
  aria-describedby="alert-where"
  data-tone={tone}
  onclose={ondismiss}
  {@attach (dialog) => dialog.showModal()}
>
  <div class="news stack">
    <span class="bell"><BellRing size={44} /></span>
    <h2 id="alert-title">{title}</h2>
    <p>{subject}</p>
    <p id="alert-where" class="where">
      <strong class={{ long: lines[0].length > 12 }}>{lines[0]}</strong>
      {#if lines[1]}<strong>{lines[1]}</strong>{/if}
    </p>
    {#if footnote}<p>{footnote}</p>{/if}
  </div>
  <button type="button" class="action" onclick={ondismiss}>{words.current.gotIt}</button>
</dialog>

<style>
  dialog[open] {
    display: flex;
    flex-direction: column;
    width: 100vw;
    max-width: none;
    height: 100dvh;
    max-height: none;
    padding: var(--s5) var(--s4) calc(var(--s5) + env(safe-area-inset-bottom));
    border: 0;
    background: var(--tone);
    color: var(--on-colour);
    text-align: center;
  }
  .news {
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: var(--s1);
    font-size: var(--text-l);
  }
  .bell {
    animation: ring 160ms 8 alternate;
  }
  h2 {
    font-size: 1.75rem;
    font-weight: 750;
    line-height: 1.2;
  }
  .where {
    margin: var(--s6) 0;
  }
  strong {
    display: block;
    font-size: clamp(3rem, 16vw, 5rem);
    font-weight: 800;
    line-height: 1.08;
    letter-spacing: -0.03em;
  }
  .long {
    font-size: clamp(1.75rem, 9vw, 3rem);
  }
  dialog > button.action {
    flex: none;
    width: min(100%, var(--width));
    min-height: 64px;
    margin: var(--s4) auto 0;
    outline-color: var(--on-colour);
    background: var(--on-colour);
    color: var(--tone);
    font-size: var(--text-l);
  }
  @keyframes ring {
    from {
      rotate: -12deg;
    }
    to {
      rotate: 12deg;
    }
  }
</style>
