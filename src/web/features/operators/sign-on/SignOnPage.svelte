<script lang="ts">
  import { api, resource } from "#web/platform/index.ts";
  import { Card, CopyBox, Loaded, Page } from "#web/ui/index.ts";
  import ProviderForm from "./ProviderForm.svelte";

  const settings = resource(() => api.call("GET /sign-on"));
</script>

<Page title="Single sign-on" back="/staff" isNarrow>
  <p class="muted">
    Staff log in with their account at Authentik, or at any OpenID Connect provider. Their groups there give
    them their roles here. PINs go on working, also with no internet.
  </p>
  <Card title="Give the provider this redirect address">
    <CopyBox text="{location.origin}/signed-on" label="Copy the redirect address" />
    <p class="muted small">Add one like it for each other address at which staff open Felt.</p>
  </Card>
  <Loaded from={settings}>
    {#snippet children({ provider })}
      {#key JSON.stringify(provider)}<ProviderForm {provider} onchanged={settings.reload} />{/key}
    {/snippet}
  </Loaded>
</Page>
