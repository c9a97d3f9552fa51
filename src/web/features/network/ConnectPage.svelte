<script lang="ts">
  import Laptop from "@lucide/svelte/icons/laptop";
  import Lock from "@lucide/svelte/icons/lock";
  import Printer from "@lucide/svelte/icons/printer";
  import ShieldCheck from "@lucide/svelte/icons/shield-check";
  import Smartphone from "@lucide/svelte/icons/smartphone";
  import Tv from "@lucide/svelte/icons/tv";
  import { api, can, venue } from "#web/platform/index.ts";
  import { Button, Card, ListRow, Loaded, Notice, Page, Segmented } from "#web/ui/index.ts";
  import Advice from "./Advice.svelte";
  import Door from "./Door.svelte";
  import Faults from "./Faults.svelte";
  import { watched } from "./watched.svelte.ts";

  const MODES = {
    off: "Off",
    own: "On, with the venue's own certificate",
    supplied: "On, with a supplied certificate",
  };

  const network = watched(() => api.call("GET /network"));
  let isByName = $state(false);
</script>

<Page title="Connect a device" back="/more">
  {#snippet actions()}
    <Button icon={Printer} label="Print" wideText="Print" disabled={!network.data} onclick={() => print()} />
  {/snippet}
  <Loaded from={network}>
    {#snippet children(view)}
      {const named = $derived(isByName ? view.nameUrl : null)}
      {const url = $derived(named ?? view.url)}
      <Faults faults={view.faults} />
      {#if view.takenName && view.nameUrl}
        <Notice title="This Felt is {new URL(view.nameUrl).hostname}">
          Another device on the network was {view.takenName} first.
        </Notice>
      {/if}
      {#if view.nameUrl}
        <div class="row wrap">
          <Segmented
            label="Address"
            options={[
              {
                value: false,
                label: /^[\d.]+$/.test(new URL(view.url).hostname) ? "By number" : "As opened",
              },
              { value: true, label: "By name" },
            ]}
            bind:value={isByName}
          />
          <p class="muted small">
            {named
              ? "It outlasts a new number, but Android phones and TVs may not find it."
              : "It works on every device."}
          </p>
        </div>
      {/if}
      <div class="printable doors">
        <header>
          <h2>{venue.current.name}</h2>
          <p>
            {venue.current.isHosted ? "Scan" : "Join the venue's Wi-Fi, then scan"} a code or type its address.
          </p>
        </header>
        <Door
          icon={Smartphone}
          title="Players"
          detail="The clock, seats and prizes, with no app."
          url="{view.playersUrl === view.url ? url : view.playersUrl}/play"
        />
        <Door icon={Tv} title="TVs" detail="Type it into the TV's browser." url="{url}/tv" />
        <Door icon={Laptop} title="Staff" detail="The console. It asks for a PIN." {url} />
      </div>
      {#if venue.current.isHosted}
        <Notice title="This venue is hosted">
          Every device needs the internet to reach it. Should the line drop, TVs keep counting, but nothing
          can be recorded until it is back.
        </Notice>
      {:else}
        <div class="columns">
          <Advice network={view} />
          {#if can("admin") || view.httpsUrls.length > 0}
            <Card title="Encryption" isFlush>
              {#if can("admin")}
                <ListRow icon={Lock} title="HTTPS" detail={MODES[view.httpsMode]} href="/connect/https" />
              {/if}
              {#if view.httpsMode === "own"}
                <ListRow
                  icon={ShieldCheck}
                  title="Trust this venue"
                  detail="Install its certificate on this device"
                  onclick={() => void open("/trust")}
                />
              {/if}
              {#each view.httpsUrls as href (href)}<ListRow icon={Laptop} title={href} {href} />{/each}
            </Card>
          {/if}
        </div>{/if}
    {/snippet}
  </Loaded>
</Page>

<style>
  .doors {
    display: grid;
    gap: var(--s3);
  }
  header {
    display: none;
  }
  h2 {
    font-size: 28pt;
  }
  @media screen and (min-width: 900px) {
    .doors {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
  }
  @media print {
    .doors {
      gap: 6mm;
    }
    header {
      display: block;
    }
  }
</style>
