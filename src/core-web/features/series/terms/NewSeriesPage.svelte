<script lang="ts">
  import { person } from "#core-web/platform/index.ts";
  import { rulesSchema } from "#domain/leagues/rules.ts";
  import { qualifyingSchema } from "#domain/series/terms.ts";
  import { Page } from "#web/ui/index.ts";
  import TermsForm from "./TermsForm.svelte";

  const USUAL_DAYS = 90;
  const dateIn = (days: number): string =>
    new Date(Date.now() + days * 86_400_000).toLocaleDateString("sv-SE");
  const original = {
    ...{ name: "", description: "", startsOn: dateIn(0), endsOn: dateIn(USUAL_DAYS) },
    ...{ rules: rulesSchema.parse({}), qualifying: qualifyingSchema.parse({}) },
  };
</script>

<Page title="Start a series" back="/series">
  <TermsForm
    {original}
    submitLabel="Start the series"
    save={(body) => person.api.call("POST /series", { body })}
  />
</Page>
