<script lang="ts">
  import LogOut from "@lucide/svelte/icons/log-out";
  import { untrack, type Snippet } from "svelte";
  import { goto } from "$app/navigation";
  import { page } from "$app/state";
  import { admin, returnFromProvider } from "#core-web/platform/index.ts";
  import { Button, Logo, sheets, toast } from "#web/ui/index.ts";
  import AdminSidebar from "./AdminSidebar.svelte";
  import AdminTabs from "./AdminTabs.svelte";
  import SignedOut from "./SignedOut.svelte";
  import ThemeSwitch from "./ThemeSwitch.svelte";

  let { children }: { children: Snippet } = $props();
  const code = $derived(page.url.hash.slice(1));
  const isArriving = $derived(code !== "" || page.url.pathname === "/admin/signed-on");
  let refusal = $state<string>();

  async function byLink(): Promise<string> {
    admin.token.current = (await admin.api.call("POST /admin/sign-in", { body: { code } })).token;
    return location.pathname + location.search;
  }

  const byProvider = (): Promise<string> =>
    returnFromProvider(async (body) => {
      admin.token.current = (
        await admin.api.call("POST /admin/sign-on/finish", { body, isSlow: true })
      ).token;
    });

  async function signIn(): Promise<void> {
    refusal = undefined;
    const path = await (code ? byLink() : byProvider()).catch((error: Error) => {
      if (admin.token.current === null) refusal = error.message;
      else toast.info("You are signed in already.");
      return code ? location.pathname + location.search : "/admin";
    });
    // The code leaves the address bar and the history.
    await goto(path, { replaceState: true });
  }

  async function signOut(): Promise<void> {
    await admin.api.call("POST /admin/sign-out", { body: {} });
    admin.token.current = null;
  }

  $effect(() => {
    if (isArriving) void untrack(signIn);
  });
  $effect(() => {
    if (admin.token.current === null) sheets.closeAll();
  });
</script>

{#if isArriving || admin.token.current === null}
  <SignedOut isBusy={isArriving} bind:refusal />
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
