<script lang="ts">
  import LogOut from "@lucide/svelte/icons/log-out";
  import type { Snippet } from "svelte";
  import { goto } from "$app/navigation";
  import { page } from "$app/state";
  import { admin } from "#core-web/platform/index.ts";
  import { Button, Logo, sheets, toast } from "#web/ui/index.ts";
  import AdminSidebar from "./AdminSidebar.svelte";
  import AdminTabs from "./AdminTabs.svelte";
  import SignedOut from "./SignedOut.svelte";
  import ThemeSwitch from "./ThemeSwitch.svelte";

  let { children }: { children: Snippet } = $props();
  const code = $derived(page.url.hash.slice(1));
  let isSigningIn = $state(false);
  let refusal = $state<string>();

  async function signIn(code: string): Promise<void> {
    isSigningIn = true;
    try {
      admin.token.current = (await admin.api.call("POST /admin/sign-in", { body: { code } })).token;
      refusal = undefined;
    } catch (error) {
      if (admin.token.current === null) refusal = (error as Error).message;
      else toast.info("You are signed in already.");
    }
    // The code leaves the address bar and the history.
    await goto(location.pathname + location.search, { replaceState: true });
    isSigningIn = false;
  }

  async function signOut(): Promise<void> {
    await admin.api.call("POST /admin/sign-out", { body: {} });
    admin.token.current = null;
  }

  $effect(() => {
    if (code) void signIn(code);
  });
  $effect(() => {
    if (admin.token.current === null) sheets.closeAll();
  });
</script>

{#if code || isSigningIn || admin.token.current === null}
  <SignedOut isBusy={code !== "" || isSigningIn} {refusal} />
{:else}
  <AdminSidebar />
  <div class="content">
    <header class="row">
      <span class="row narrow-only"><Logo /><strong>Felt Core</strong></span>
      <span class="grow"></span>
      <ThemeSwitch />
      <Button kind="ghost" icon={LogOut} label="Sign out" wideText="Sign out" onclick={signOut} />
    </header>
    <main>{@render children()}</main>
  </div>
  <AdminTabs />
{/if}

<style>
  .content {
    margin-left: var(--sidebar);
  }
  header {
    position: sticky;
    z-index: 20;
    top: 0;
    height: var(--header);
    padding: 0 var(--s3);
    border-bottom: 1px solid var(--line);
    background: var(--chrome);
  }
  main {
    padding: var(--s3) var(--s3) calc(var(--tab-bar) + 84px);
  }
  @media (min-width: 900px) {
    header {
      padding: 0 var(--s5);
    }
    main {
      padding: var(--s5) var(--s5) 84px;
    }
  }
</style>
