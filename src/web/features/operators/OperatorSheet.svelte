<script lang="ts">
  import { untrack } from "svelte";
  import type { OperatorView } from "#contract/operators.ts";
  import { ROLES } from "#domain/roles.ts";
  import { api, session } from "#web/platform/index.ts";
  import { Form, SelectField, Sheet, Switch, TextField, useCloseSheet } from "#web/ui/index.ts";
  import { roles } from "./roles.ts";

  let { operator, onsaved }: { operator?: OperatorView; onsaved: () => void } = $props();
  const close = useCloseSheet();
  const draft = $state(
    untrack(() => ({
      name: operator?.name ?? "",
      role: operator?.role ?? "floor",
      pin: "",
      isDisabled: operator?.isDisabled ?? false,
    })),
  );

  async function save(): Promise<void> {
    if (operator)
      await api.call("PATCH /operators/{id}", {
        id: operator.id,
        body: { ...draft, pin: draft.pin || undefined },
      });
    else await api.call("POST /operators", { body: draft });
    onsaved();
    close();
    if (operator?.id === session.operator?.id) await session.refresh();
  }
</script>

<Sheet title={operator?.name ?? "Add an operator"}>
  <Form onsubmit={save} submitLabel={operator ? "Save" : "Add operator"}>
    <TextField label="Name" name="name" isFirst={!operator} bind:value={draft.name} />
    <SelectField
      label="Role"
      name="role"
      hint={roles[draft.role].hint}
      options={ROLES.map((value) => ({ value, label: roles[value].label }))}
      bind:value={draft.role}
    />
    <TextField
      label={operator ? "New PIN" : "PIN"}
      name="pin"
      inputmode="numeric"
      maxlength={6}
      hint="4 to 6 digits.{operator ? ' Leave it empty to keep the old one.' : ''}"
      bind:value={draft.pin}
    />
    {#if operator}<Switch
        label="Disabled"
        hint="Logs them out everywhere at once."
        bind:checked={draft.isDisabled}
      />{/if}
  </Form>
</Sheet>
