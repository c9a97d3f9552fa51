<script lang="ts">
  import { tick } from "svelte";
  import { useFault } from "#web/ui/index.ts";
  import { sectionOf, SECTIONS, type Section } from "./sections.ts";

  let { current, changed }: { current: Section; changed: string[] } = $props();
  const { form } = useFault(() => undefined);

  function markOf(section: Section): { tone: string; words: string } | undefined {
    const isIn = (path: string): boolean => sectionOf(path) === section;
    if ([...(form?.refused.keys() ?? [])].some(isIn)) return { tone: "danger", words: "needs correcting" };
    return changed.some(isIn) ? { tone: "warning", words: "not saved" } : undefined;
  }

  /** Out of sight, a field that cannot be read would be saved as far as it could be: "12" for "12x50". */
  async function stayIfUnreadable(event: Event): Promise<void> {
    if (!form?.unreadable.size) return;
    event.preventDefault();
    form.wasSubmitted = true;
    await tick();
    document.querySelector<HTMLElement>('form [aria-invalid="true"]')?.focus();
  }
</script>

<nav aria-label="Sections" data-sveltekit-replacestate data-sveltekit-keepfocus data-sveltekit-noscroll>
  {#each SECTIONS as section (section.id)}
    <a
      href="?section={section.id}"
      aria-current={section === current ? "page" : undefined}
      onclick={stayIfUnreadable}
    >
      {section.label}
      {#if markOf(section)}
        <span class="mark" data-tone={markOf(section)?.tone} role="img" aria-label={markOf(section)?.words}
        ></span>
      {/if}
    </a>
  {/each}
</nav>

<style>
  nav {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    padding: 3px;
    border-radius: var(--radius);
    background: var(--well);
    box-shadow: inset 0 0 0 1px var(--line);
  }
  @media (min-width: 560px) {
    nav {
      grid-template-columns: repeat(6, 1fr);
    }
  }
  a {
    position: relative;
    display: grid;
    place-items: center;
    min-height: var(--touch);
    border-radius: calc(var(--radius) - 3px);
    color: var(--muted);
    font-weight: 550;
  }
  a:hover {
    color: var(--text);
  }
  a[aria-current] {
    background: var(--raised);
    box-shadow: inset 0 0 0 1px var(--line-strong);
    color: var(--text);
  }
  .mark {
    position: absolute;
    top: var(--s2);
    right: var(--s2);
    width: 8px;
    height: 8px;
    border-radius: 50%;
    background: var(--tone);
  }
</style>
