<script lang="ts">
  import { IcmCalculator, PayoutCalculator } from "#web/features/calculators/index.ts";
  import { Page } from "#web/ui/index.ts";
</script>

<Page title="Calculators" back="/more">
  <div class="columns"><IcmCalculator /><PayoutCalculator /></div>
</Page>
