<script lang="ts">
  import { goto } from "$app/navigation";
  import { admin } from "#core-web/platform/index.ts";
  import { Form, Sheet, sheets, TextField, toast, useCloseSheet } from "#web/ui/index.ts";
  import PinSheet from "./PinSheet.svelte";
  import { labelOf } from "./words.ts";

  let { pattern }: { pattern: string } = $props();
  const close = useCloseSheet();
  const domain = $derived(/\*([^:]+)/.exec(pattern)?.[1] ?? "");
  let name = $state("");
  let typed = $state<string>();
  const hostName = $derived(typed ?? (labelOf(name) && labelOf(name) + domain));

  async function add(): Promise<void> {
    const { logIn, ...venue } = await admin.api.call("POST /admin/hosted-venues", {
      body: { name, hostName },
      isSlow: true,
    });
    close();
    await goto(`/admin/hosting/${venue.id}`);
    if (logIn) sheets.open(PinSheet, { venue, logIn });
    else toast.warning("The venue is added, but its host did not answer. Reset its PIN to get one.");
  }
</script>

<Sheet title="Host a venue">
  <Form onsubmit={add} submitLabel="Add the venue">
    <TextField label="Name" name="name" isFirst bind:value={name} />
    <TextField
      label="Host name"
      name="hostName"
      hint="Any name that ends in {domain} works at once. Another needs DNS and a certificate of its own."
      bind:value={() => hostName, (value) => (typed = value)}
    />
  </Form>
</Sheet>
