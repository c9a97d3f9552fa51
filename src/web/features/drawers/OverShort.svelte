<script lang="ts">
  import type { Currency } from "#domain/money/currency.ts";
  import { Badge } from "#web/ui/index.ts";
  import { overShortWords } from "./words.ts";

  let { gap, currency }: { gap: number; currency: Currency } = $props();
</script>

<Badge tone={gap === 0 ? "success" : gap > 0 ? "warning" : "danger"}>{overShortWords(gap, currency)}</Badge>
