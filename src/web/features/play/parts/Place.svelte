<script lang="ts">
  let { place }: { place: number } = $props();
</script>

<span class={["tabular", ["gold", "silver", "bronze"][place - 1]]}>{place}</span>

<style>
  span {
    display: grid;
    flex: none;
    min-width: 32px;
    height: 32px;
    border-radius: 99px;
    color: var(--muted);
    font-size: var(--text-s);
    font-weight: 650;
    white-space: nowrap;
    place-items: center;
  }
  /* Medals are the same metal in both themes. */
  .gold,
  .silver,
  .bronze {
    color: #11111b;
  }
  .gold {
    background: #f2cd60;
  }
  .silver {
    background: #c3c9d6;
  }
  .bronze {
    background: #e0a173;
  }
</style>
