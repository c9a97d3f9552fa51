<script lang="ts">
  import Hourglass from "@lucide/svelte/icons/hourglass";
  import type { CoreView } from "#contract/link.ts";
  import { inWords } from "#domain/words.ts";
  import { Card, ListRow } from "#web/ui/index.ts";
  import { changes } from "./actions.ts";

  let { core }: { core: CoreView } = $props();

  /** Many often wait for the same reason. */
  const waiting = $derived(
    core.waiting.flatMap((one) => {
      const alike = core.waiting.filter(({ kind, why }) => kind === one.kind && why === one.why);
      const title = `From Core: ${inWords(one.kind)}${alike.length > 1 ? ` (${alike.length})` : ""}`;
      return alike[0] === one ? [{ title, detail: one.why }] : [];
    }),
  );
  const parked = $derived({
    title: `At Core: ${changes(core.parked)} set aside`,
    detail: "Core is older than this box. It keeps them safe, and counts them once it is upgraded.",
  });
  const rows = $derived([
    ...waiting,
    ...(core.parked > 0 ? [parked] : []),
    ...core.refused.map((detail) => ({ title: "Not at Core", detail })),
  ]);
</script>

{#if rows.length > 0}
  <Card title="Waiting" isFlush>
    {#each rows as row, index (index)}<ListRow icon={Hourglass} {...row} />{/each}
  </Card>
{/if}
