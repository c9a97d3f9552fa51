<script lang="ts">
  let { size = 28 }: { size?: number } = $props();
</script>

<img src="/icon.svg" alt="" width={size} height={size} />
