<script lang="ts" module>
  import { stored } from "#web/platform/stored.svelte.ts";

  /** Remembered, so that the next look is one tap. */
  export const typed = stored("play.name", "");
</script>

<script lang="ts">
  import Search from "@lucide/svelte/icons/search";
  import { words } from "../words/index.ts";

  let { label }: { label: string } = $props();
</script>

<label class="panel row muted">
  <Search size={20} />
  <input
    type="search"
    class="grow"
    aria-label={label}
    placeholder={words.current.yourName}
    maxlength="80"
    autocomplete="off"
    autocorrect="off"
    spellcheck="false"
    bind:value={typed.current}
    onkeydown={(event) => event.key === "Enter" && event.currentTarget.blur()}
  />
</label>

<style>
  label {
    padding: 0 14px;
  }
  label:focus-within {
    outline: 2px solid var(--info);
  }
  input {
    height: 52px;
    outline: none;
    color: var(--text);
  }
  input::placeholder {
    color: var(--muted);
  }
</style>
