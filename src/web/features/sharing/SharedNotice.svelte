<script lang="ts">
  import Share2 from "@lucide/svelte/icons/share-2";
  import type { Snippet } from "svelte";
  import { Notice } from "#web/ui/index.ts";

  interface Props {
    from: string;
    detail?: string;
    actions?: Snippet;
  }

  let {
    from,
    detail = "It follows what is changed there, and cannot be changed here.",
    actions,
  }: Props = $props();
</script>

<Notice icon={Share2} title="Shared from {from}" {actions}>{detail}</Notice>
