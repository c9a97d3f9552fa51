<script lang="ts">
  import { CopyBox } from "#web/ui/index.ts";

  let { code }: { code: string } = $props();
</script>

<p>Felt sends no mail. If you forget your password, this code is the only way back in.</p>
<CopyBox text={code} label="Copy the recovery code" />
<p class="muted small">Write it down, or keep it in your password manager. It is shown only this once.</p>
