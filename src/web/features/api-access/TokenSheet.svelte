<script lang="ts">
  import Ban from "@lucide/svelte/icons/ban";
  import type { ApiTokenView } from "#contract/api-tokens.ts";
  import { roles } from "#web/features/operators/index.ts";
  import { api, formatDateTime } from "#web/platform/index.ts";
  import { Button, ConfirmSheet, Facts, Sheet, sheets, toast, useCloseSheet } from "#web/ui/index.ts";

  let { token, onrevoked }: { token: ApiTokenView; onrevoked: () => void } = $props();
  const close = useCloseSheet();
  const when = (at: string | null): string => (at === null ? "Never" : formatDateTime(at));

  async function revoke(): Promise<void> {
    await api.call("POST /api-tokens/{id}/revoke", { id: token.id });
    toast.success(`${token.name} is revoked.`);
    onrevoked();
    close();
  }

  function ask(): void {
    sheets.open(ConfirmSheet, {
      title: `Revoke ${token.name}?`,
      detail: "The program loses its access at once. This cannot be undone, but you can issue a new token.",
      action: { label: "Revoke", tone: "danger", run: revoke },
    });
  }
</script>

<Sheet title={token.name}>
  <Facts
    rows={[
      { label: "Role", value: roles[token.role].label },
      { label: "Token ends in", value: token.ending },
      token.site !== null && { label: "Site", value: token.site },
      { label: "Issued", value: when(token.issuedAt) },
      { label: "Issued by", value: token.issuedBy },
      { label: "Last used", value: when(token.lastUsedAt) },
      token.status === "revoked"
        ? { label: "Revoked", value: when(token.revokedAt) }
        : { label: token.status === "expired" ? "Expired" : "Expires", value: when(token.expiresAt) },
    ]}
  />
  {#if token.status === "active"}<Button tone="danger" icon={Ban} onclick={ask}>Revoke token</Button>{/if}
</Sheet>
