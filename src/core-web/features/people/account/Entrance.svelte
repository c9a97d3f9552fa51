<script lang="ts">
  import { untrack } from "svelte";
  import type { LinkOffer } from "#contract/core/profile-links.ts";
  import { person } from "#core-web/platform/index.ts";
  import { Button, Card, Form, Segmented, TextField } from "#web/ui/index.ts";
  import { api } from "../me.svelte.ts";
  import RecoveryCode from "./RecoveryCode.svelte";

  type Way = "new" | "known" | "forgot";

  /** `known` is what a venue already calls them. */
  let { known }: { known?: LinkOffer["player"] } = $props();
  let way = $state<Way>(untrack(() => (known ? "new" : "known")));
  let name = $state(untrack(() => known?.name ?? ""));
  let handle = $state("");
  let password = $state("");
  let recoveryCode = $state("");
  /** They are let in once they have seen the code. */
  let waiting = $state<{ token: string; recoveryCode: string }>();

  async function enter(): Promise<void> {
    const body = { handle, password };
    if (way === "new") waiting = await api.call("POST /people", { body: { ...known, ...body, name } });
    else if (way === "forgot")
      waiting = await api.call("POST /people/recover", { body: { ...body, recoveryCode } });
    else person.token.current = (await api.call("POST /people/sign-in", { body })).token;
  }

  const LABELS = { new: "Make my profile", known: "Sign in", forgot: "Set the password" };
</script>

{#if waiting}
  <Card title="Your recovery code">
    <RecoveryCode code={waiting.recoveryCode} />
    <Button kind="primary" onclick={() => (person.token.current = waiting?.token ?? null)}>
      I have kept it
    </Button>
  </Card>
{:else}
  <Card>
    <Segmented
      label="Your Felt profile"
      options={[
        { value: "known", label: "I have a profile" },
        { value: "new", label: "I am new" },
      ]}
      bind:value={() => (way === "new" ? "new" : "known"), (next: Way) => (way = next)}
    />
    {#key way}
      <Form onsubmit={enter} submitLabel={LABELS[way]}>
        {#if way === "new"}<TextField label="Name" name="name" autocomplete="name" bind:value={name} />{/if}
        <TextField
          label="Handle"
          name="handle"
          autocomplete="username"
          autocapitalize="none"
          hint={way === "new" ? "To sign in with. No venue or player ever sees it." : undefined}
          bind:value={handle}
        />
        {#if way === "forgot"}
          <TextField
            label="Recovery code"
            name="recoveryCode"
            autocapitalize="characters"
            bind:value={recoveryCode}
          />
        {/if}
        <TextField
          label={way === "forgot" ? "New password" : "Password"}
          name="password"
          type="password"
          autocomplete={way === "known" ? "current-password" : "new-password"}
          hint={way === "known" ? undefined : "At least 10 characters. A few words will do."}
          bind:value={password}
        />
      </Form>
    {/key}
    {#if way !== "new"}
      <Button kind="ghost" onclick={() => (way = way === "known" ? "forgot" : "known")}>
        {way === "known" ? "I forgot my password" : "I know my password"}
      </Button>
    {/if}
  </Card>
{/if}
