<script lang="ts">
  import type { Snippet } from "svelte";
  import { Disclosure } from "#web/ui/index.ts";

  interface Props {
    title: string;
    /** What is set, to read while it is closed. Parts that are false are left out. */
    parts: (string | false)[];
    whenUnset?: string;
    children: Snippet;
  }

  let { title, parts, whenUnset = "None", children }: Props = $props();
</script>

<div role="group" aria-label={title} class="extra">
  <Disclosure {title} summary={parts.filter(Boolean).join(", ") || whenUnset}>
    {@render children()}
  </Disclosure>
</div>

<style>
  :global(.extra) + .extra {
    border-top: 1px solid var(--line);
  }
</style>
