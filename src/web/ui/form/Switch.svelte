<script lang="ts">
  let {
    checked = $bindable(),
    label,
    hint,
    disabled,
  }: { checked: boolean; label: string; hint?: string; disabled?: boolean } = $props();
</script>

<label>
  <span class="grow">
    <span class="name">{label}</span>
    {#if hint}<span class="muted small">{hint}</span>{/if}
  </span>
  <input type="checkbox" role="switch" {disabled} bind:checked />
</label>

<style>
  label {
    display: flex;
    align-items: center;
    gap: var(--s3);
    min-height: var(--touch);
    cursor: pointer;
  }
  .name {
    display: block;
    font-weight: 500;
  }
  input {
    flex: none;
    width: 44px;
    height: 26px;
    border-radius: 13px;
    appearance: none;
    background: radial-gradient(circle, var(--panel) 9px, transparent 10px) 0 0 / 26px 26px no-repeat
      var(--line-strong);
    cursor: inherit;
    transition: background var(--quick);
  }
  input:checked {
    background-color: var(--accent);
    background-position: 18px 0;
  }
  input:disabled {
    opacity: 0.45;
  }
</style>
