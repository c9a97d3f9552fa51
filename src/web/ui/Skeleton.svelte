<script lang="ts"></script>

<div class="stack skeleton" role="status" aria-label="Loading">
  {#each [70, 45, 60] as width (width)}<span style:width="{width}%"></span>{/each}
</div>

<style>
  .skeleton {
    padding: var(--s5) var(--s4);
    animation: breathe 1.4s ease-in-out 150ms infinite backwards;
  }
  span {
    height: 14px;
    border-radius: 7px;
    background: var(--raised);
  }
  @keyframes breathe {
    0%,
    100% {
      opacity: 0.2;
    }
    50% {
      opacity: 1;
    }
  }
</style>
