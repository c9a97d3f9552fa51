<script lang="ts">
  import Moon from "@lucide/svelte/icons/moon";
  import Sun from "@lucide/svelte/icons/sun";
  import { theme } from "#core-web/platform/index.ts";
  import { Button } from "#web/ui/index.ts";

  // Until a choice is made the page follows the device, so it is the page that knows.
  let isLight = $state(document.documentElement.classList.contains("latte"));

  function flip(): void {
    isLight = !isLight;
    theme.current = isLight ? "latte" : "mocha";
  }
</script>

<Button
  kind="ghost"
  icon={isLight ? Moon : Sun}
  label={isLight ? "Dark theme" : "Light theme"}
  onclick={flip}
/>
