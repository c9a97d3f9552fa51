<script lang="ts">
  import Sigma from "@lucide/svelte/icons/sigma";
  import { IcmCalculator, PayoutCalculator } from "#web/features/calculators/index.ts";
  import { Button, Page } from "#web/ui/index.ts";
</script>

<Page title="Calculators" back="/more">
  {#snippet actions()}<Button icon={Sigma} href="/calculators/points">Points formula</Button>{/snippet}
  <div class="columns"><IcmCalculator /><PayoutCalculator /></div>
</Page>
