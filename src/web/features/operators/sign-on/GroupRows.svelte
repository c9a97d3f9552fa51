<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import X from "@lucide/svelte/icons/x";
  import type { ProviderView } from "#contract/sign-on.ts";
  import { Button, SelectField, TextField } from "#web/ui/index.ts";
  import { roleOptions } from "../roles.ts";

  let { groups = $bindable() }: { groups: ProviderView["groups"] } = $props();
</script>

<p class="muted small">Someone in several gets the highest role. Someone in none cannot log in.</p>
{#each groups as row, at (row)}
  <div class="group">
    <TextField
      label="Group {at + 1}"
      name="groups.{at}.group"
      placeholder="Group"
      autocapitalize="none"
      isLabelHidden
      bind:value={row.group}
    />
    <SelectField
      label="Role of group {at + 1}"
      name="groups.{at}.role"
      isLabelHidden
      options={roleOptions}
      bind:value={row.role}
    />
    <Button
      kind="ghost"
      icon={X}
      label="Remove group {at + 1}"
      disabled={groups.length === 1}
      onclick={() => groups.splice(at, 1)}
    />
  </div>
{/each}
<Button icon={Plus} onclick={() => groups.push({ group: "", role: "floor" })}>Add a group</Button>

<style>
  .group {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 7.25rem auto;
    gap: var(--s2);
    align-items: start;
  }
</style>
