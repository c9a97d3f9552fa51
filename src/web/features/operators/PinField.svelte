<script lang="ts">
  import { TextField } from "#web/ui/index.ts";

  interface Props {
    label: string;
    name: string;
    hint?: string;
    isFirst?: boolean;
    value: string;
  }

  let { value = $bindable(), ...field }: Props = $props();
</script>

<TextField {...field} type="password" inputmode="numeric" maxlength={6} bind:value />
