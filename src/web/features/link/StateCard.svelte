<script lang="ts">
  import ArrowLeftRight from "@lucide/svelte/icons/arrow-left-right";
  import CloudCheck from "@lucide/svelte/icons/cloud-check";
  import CloudAlert from "@lucide/svelte/icons/cloud-exclamation-point";
  import CloudOff from "@lucide/svelte/icons/cloud-off";
  import CloudSync from "@lucide/svelte/icons/cloud-sync";
  import type { CoreView } from "#contract/link.ts";
  import { can, formatDateTime, venue } from "#web/platform/index.ts";
  import { Button, Card, Facts, type Icon, type Tone } from "#web/ui/index.ts";
  import { askToTakeOver } from "./actions.ts";
  import CodeForm from "./CodeForm.svelte";
  import Headline from "./Headline.svelte";

  let { core }: { core: CoreView } = $props();
  const { state, check, name, url, heardAt } = $derived(core);

  const icons: Record<CoreView["state"], Icon> = {
    connecting: CloudSync,
    online: CloudCheck,
    offline: CloudOff,
    fenced: CloudAlert,
    forked: CloudAlert,
    revoked: CloudAlert,
  };
  const tones: Record<CoreView["check"]["state"], Tone> = {
    ok: "success",
    off: "neutral",
    warning: "warning",
    fault: "danger",
  };
</script>

<Card>
  <div role="status">
    <Headline
      icon={icons[state]}
      tone={state === "connecting" ? "neutral" : tones[check.state]}
      title={check.headline}
    />
  </div>
  {#if check.advice.length > 0}<p>{check.advice.join(" ")}</p>{/if}

  {#if state === "fenced" || state === "forked"}
    <p class="muted small">
      If the other box is the one in use, switch this one off. If this one is, {can("admin")
        ? "take over"
        : "ask an admin to take over"}.
    </p>
    {#if can("admin")}
      <Button kind="primary" tone="danger" icon={ArrowLeftRight} onclick={askToTakeOver}>Take over</Button>
    {/if}
  {:else if state === "revoked" && can("admin") && !venue.current.isHosted}
    <CodeForm submitLabel="Join again" />
  {/if}

  {#if name !== null || heardAt !== null}
    <Facts
      rows={[
        name !== null && { label: "Known there as", value: name },
        heardAt !== null && { label: "Last heard from", value: formatDateTime(heardAt) },
      ]}
    />
  {/if}
  {#if url !== null && /^https?:/.test(url)}
    <a class="small" href={url} target="_blank" rel="noreferrer">Open Core at {new URL(url).host}</a>
  {/if}
</Card>

<style>
  a {
    display: flex;
    align-items: center;
    min-height: var(--touch);
    margin-block: calc(-1 * var(--s2));
    text-decoration: underline;
    overflow-wrap: anywhere;
  }
</style>
