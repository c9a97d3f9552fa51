<script lang="ts">
  /** A figure on one line, as large as `size` pixels if it has the room. */
  let { text, size, role }: { text: string; size: number; role?: "timer" } = $props();

  // Digits are all of one width, so the width is known without measuring.
  const ems = $derived(
    [...text].reduce((sum, sign) => sum + (/[\s.,:/'’]/.test(sign) ? 0.32 : /\d/.test(sign) ? 0.65 : 0.8), 0),
  );
</script>

<span class="room" style:height="{size * 1.15}px">
  <span class="fit" {role} style:font-size="min({size}px, {100 / Math.max(1, ems)}cqi)">{text}</span>
</span>

<style>
  .room {
    display: grid;
    align-items: center;
    width: 100%;
    container-type: inline-size;
  }
  .fit {
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    line-height: 1;
    letter-spacing: -0.03em;
    white-space: nowrap;
  }
</style>
