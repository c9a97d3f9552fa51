<script lang="ts">
  let { label, detail = "", value }: { label: string; detail?: string; value: string } = $props();
</script>

<li>
  <div class="grow">
    <p>{label}</p>
    {#if detail}<p class="muted note">{detail}</p>{/if}
  </div>
  <span class="amount">{value}</span>
</li>
