<script lang="ts">
  import Earth from "@lucide/svelte/icons/earth";
  import KeyRound from "@lucide/svelte/icons/key-round";
  import Link from "@lucide/svelte/icons/link";
  import LogOut from "@lucide/svelte/icons/log-out";
  import type { OperatorView } from "#contract/operators.ts";
  import { api, resource, session } from "#web/platform/index.ts";
  import { Card, ListRow, sheets } from "#web/ui/index.ts";
  import ChangePinSheet from "./ChangePinSheet.svelte";
  import PassphraseSheet from "./PassphraseSheet.svelte";
  import { roles } from "./roles.ts";
  import LinkSheet from "./sign-on/LinkSheet.svelte";

  let { operator }: { operator: OperatorView } = $props();
  const ways = resource(() => api.call("GET /auth/ways"));
</script>

<Card title="Logged in as {operator.name}, {roles[operator.role].label} role" isFlush>
  {#if operator.hasPin}
    <ListRow icon={KeyRound} title="Change your PIN" onclick={() => sheets.open(ChangePinSheet, {})} />
    <ListRow
      icon={Earth}
      title={operator.hasPassphrase ? "Change your passphrase" : "Set a passphrase"}
      detail="To log in from outside the venue"
      onclick={() => sheets.open(PassphraseSheet, {})}
    />
  {/if}
  {#if ways.data?.providerName && !operator.hasAccount}
    <ListRow
      icon={Link}
      title="Link your {ways.data.providerName} account"
      detail="It then logs you in as {operator.name}, and its groups set your role"
      onclick={() => sheets.open(LinkSheet, {})}
    />
  {/if}
  <ListRow icon={LogOut} title="Log out" onclick={session.logOut} />
</Card>
