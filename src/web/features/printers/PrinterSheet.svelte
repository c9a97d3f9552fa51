<script lang="ts">
  import Trash from "@lucide/svelte/icons/trash";
  import { untrack } from "svelte";
  import { USUAL_PRINTER_PORT, type PrinterView } from "#contract/receipts.ts";
  import { api, resource } from "#web/platform/index.ts";
  import {
    Button,
    Form,
    SelectField,
    Sheet,
    Switch,
    TextField,
    toast,
    useCloseSheet,
  } from "#web/ui/index.ts";
  import { printers } from "./printers.svelte.ts";

  let { printer }: { printer?: PrinterView } = $props();
  const close = useCloseSheet();
  const staff = resource(() => api.all("GET /operators"));
  const draft = $state(
    untrack(() => ({
      name: printer?.name ?? "",
      host: printer?.host ?? "",
      // As text, since a port takes no thousands separator.
      port: String(printer?.port ?? USUAL_PRINTER_PORT),
      paperWidthMm: printer?.paperWidthMm ?? 80,
      printsEverySale: printer?.printsEverySale ?? true,
      printsCopy: printer?.printsCopy ?? false,
      operatorId: printer?.operatorId ?? null,
    })),
  );
  const operators = $derived([
    { value: null, label: "Everyone" },
    ...(staff.data ?? [])
      .filter(({ id, role, isDisabled }) => id === printer?.operatorId || (role !== "viewer" && !isDisabled))
      .map(({ id, name }) => ({ value: id, label: name })),
  ]);

  async function save(): Promise<void> {
    const body = { ...draft, port: Number(draft.port) };
    await (printer
      ? api.call("PUT /printers/{id}", { id: printer.id, body })
      : api.call("POST /printers", { body }));
    printers.reload();
    close();
  }

  async function remove(removed: PrinterView): Promise<void> {
    await api.call("DELETE /printers/{id}", { id: removed.id });
    printers.reload();
    close();
    toast.success(`Removed ${removed.name}`, {
      label: "Undo",
      run: () => api.call("POST /printers", { body: removed }).then(printers.reload),
    });
  }
</script>

<Sheet title={printer?.name ?? "Add a printer"}>
  <Form onsubmit={save} submitLabel={printer ? "Save" : "Add printer"}>
    <TextField label="Name" name="name" placeholder="Front desk" isFirst={!printer} bind:value={draft.name} />
    <TextField
      label="Address"
      name="host"
      inputmode="url"
      hint="Most printers print theirs if you hold Feed while switching on."
      bind:value={draft.host}
    />
    <div class="columns" style:--column="120px">
      <TextField label="Port" name="port" inputmode="numeric" maxlength={5} bind:value={draft.port} />
      <SelectField
        label="Paper"
        name="paperWidthMm"
        options={([80, 58] as const).map((value) => ({ value, label: `${value} mm` }))}
        bind:value={draft.paperWidthMm}
      />
    </div>
    <Switch
      label="Print every sale"
      hint="Off, it prints only when asked."
      bind:checked={draft.printsEverySale}
    />
    {#if draft.printsEverySale}
      <Switch
        label="Print two"
        hint="The second is a copy, for the dealer or the drawer."
        bind:checked={draft.printsCopy}
      />
    {/if}
    <SelectField
      label="For"
      name="operatorId"
      hint="An operator's own printer takes their receipts alone."
      options={operators}
      bind:value={draft.operatorId}
    />
    {#snippet actions()}
      {#if printer}<Button icon={Trash} tone="danger" label="Remove" onclick={() => remove(printer)} />{/if}
    {/snippet}
  </Form>
</Sheet>
