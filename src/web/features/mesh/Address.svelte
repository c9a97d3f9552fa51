<script lang="ts">
  import { CopyBox } from "#web/ui/index.ts";
  import QrCode from "#web/ui/QrCode.svelte";

  /** `spare` is an address that works too. */
  let { url, spare }: { url: string; spare?: string | null } = $props();
</script>

<div class="address">
  <div class="code"><QrCode text={url} label="QR code for {url}" /></div>
  <div class="stack">
    <CopyBox text={url} label="Copy the address" />
    <p class="muted small">
      From outside, staff need a passphrase or single sign-on. Players add /play to the address.
      {#if spare && spare !== url}<span>{spare} works too.</span>{/if}
    </p>
  </div>
</div>

<style>
  .address {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    gap: var(--s3);
    overflow-wrap: anywhere;
  }
  .code {
    width: 148px;
    justify-self: center;
  }
  @media (min-width: 600px) {
    .address {
      grid-template-columns: auto minmax(0, 1fr);
    }
  }
</style>
