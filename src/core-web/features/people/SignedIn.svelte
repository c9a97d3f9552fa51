<script lang="ts">
  import type { Snippet } from "svelte";
  import type { PersonView } from "#contract/core/people.ts";
  import { resource } from "#core-web/platform/index.ts";
  import { Loaded } from "#web/ui/index.ts";
  import { api } from "./me.svelte.ts";

  let { children: page }: { children: Snippet<[PersonView, reload: () => void]> } = $props();
  const me = resource(() => api.call("GET /me"));
</script>

<Loaded from={me}>
  {#snippet children(profile)}{@render page(profile, me.reload)}{/snippet}
</Loaded>
