<script lang="ts">
  import { SQUARE_ROOT } from "#domain/points/presets.ts";
  import { PointsEditor } from "#web/ui/formulas/index.ts";
  import { stored } from "#web/platform/index.ts";
  import { Page } from "#web/ui/index.ts";

  const formula = stored("triedFormula", SQUARE_ROOT);
</script>

<Page title="Try a points formula" back="/calculators"><PointsEditor bind:value={formula.current} /></Page>
