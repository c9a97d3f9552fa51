<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import KeyRound from "@lucide/svelte/icons/key-round";
  import LifeBuoy from "@lucide/svelte/icons/life-buoy";
  import LogOut from "@lucide/svelte/icons/log-out";
  import MonitorOff from "@lucide/svelte/icons/monitor-off";
  import UserX from "@lucide/svelte/icons/user-x";
  import type { PersonView } from "#contract/core/people.ts";
  import { person, resource } from "#core-web/platform/index.ts";
  import { Card, ListRow, Page, sheets } from "#web/ui/index.ts";
  import { signOut } from "../account/sign-out.ts";
  import EraseSheet from "../EraseSheet.svelte";
  import { api } from "../me.svelte.ts";
  import { saveExport } from "../save-export.ts";
  import DetailsCard from "./DetailsCard.svelte";
  import PasswordSheet from "./PasswordSheet.svelte";
  import RecoverySheet from "./RecoverySheet.svelte";
  import VenuesCard from "./VenuesCard.svelte";
  import VisibilityCard from "./VisibilityCard.svelte";

  let { profile, onsaved }: { profile: PersonView; onsaved: () => void } = $props();
  const links = resource(() => api.call("GET /me/links"));

  async function askToErase(): Promise<void> {
    sheets.open(EraseSheet, {
      title: "Erase me",
      links: (await api.call("GET /me/links")).items,
      proof: { label: "Your password", name: "password", type: "password" },
      async erase(reach, password) {
        const erased = await api.call("POST /me/erasure", { body: { reach, password } });
        person.token.current = null;
        return erased;
      },
    });
  }
</script>

<Page title="Settings" back="/">
  <div class="columns">
    <div class="stack">
      <DetailsCard {profile} {onsaved} />
    </div>
    <div class="stack">
      <VenuesCard {links} />
      <VisibilityCard {profile} {onsaved} />
      <Card title="Signing in" isFlush>
        <ListRow icon={KeyRound} title="Change password" onclick={() => sheets.open(PasswordSheet, {})} />
        <ListRow icon={LifeBuoy} title="New recovery code" onclick={() => sheets.open(RecoverySheet, {})} />
        <ListRow icon={LogOut} title="Sign out" onclick={() => signOut()} />
        <ListRow
          icon={MonitorOff}
          title="Sign out everywhere"
          onclick={() => signOut({ everywhere: true })}
        />
      </Card>
      <Card title="Your data" isFlush>
        <ListRow
          icon={Download}
          title="Download my data"
          detail="All that is held about you here, as one JSON file"
          onclick={() => api.call("GET /me/export").then(saveExport)}
        />
        <ListRow
          icon={UserX}
          title="Erase me"
          detail="At every linked venue, or only this profile"
          onclick={askToErase}
        />
      </Card>
    </div>
  </div>
</Page>
