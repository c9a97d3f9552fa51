<script lang="ts">
  import type { Snippet } from "svelte";
  import { unhurried } from "#web/platform/index.ts";
  import { Field, Form, toast } from "#web/ui/index.ts";

  interface Props {
    submitLabel: string;
    ondone?: () => void;
    children?: Snippet;
  }

  let { submitLabel, ondone, children }: Props = $props();
  let code = $state("");

  async function enrol(): Promise<void> {
    await unhurried.call("POST /core/enrol", { body: { code } });
    code = "";
    toast.success("Core has taken the code");
    ondone?.();
  }
</script>

<Form {submitLabel} disabled={code.trim() === ""} onsubmit={enrol}>
  <Field label="Code from Core's admin" name="code" hint="It works once. You may paste the whole message.">
    {#snippet children(control)}
      <textarea
        {...control}
        rows="4"
        placeholder="felt1.…"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        bind:value={code}></textarea>
    {/snippet}
  </Field>
  {@render children?.()}
</Form>

<style>
  textarea {
    min-height: 6.5rem;
    padding-block: var(--s2);
    font-family: var(--mono);
    word-break: break-all;
  }
</style>
