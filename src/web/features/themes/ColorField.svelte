<script lang="ts">
  import { Field } from "#web/ui/index.ts";

  interface Props {
    label: string;
    name: string;
    value: string;
    onfocus: () => void;
  }

  let { label, name, value = $bindable(), onfocus }: Props = $props();
  /** What is being typed, and the value that went with it: a value set from outside replaces the text. */
  let typed = $state.raw<{ text: string; value: string; isReadable: boolean }>();
  const own = $derived(typed?.value === value ? typed : undefined);

  /** Takes a colour as brand guides write it: with or without the #, in three digits or six. */
  function read(text: string): void {
    const digits = /^#?([\da-f]{3}|[\da-f]{6})$/.exec(text.trim().toLowerCase())?.[1];
    if (digits) value = `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`;
    typed = { text, value, isReadable: digits !== undefined };
  }
</script>

<Field
  {label}
  {name}
  unreadable={own?.isReadable === false ? "Must be a colour such as #1a2b3c." : undefined}
>
  {#snippet children(control)}
    <div class="holder" onfocusin={onfocus}>
      <input type="color" aria-label="Pick: {label}" bind:value />
      <input
        {...control}
        type="text"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        onblur={() => own?.isReadable && (typed = undefined)}
        bind:value={() => own?.text ?? value, read}
      />
    </div>
  {/snippet}
</Field>

<style>
  .holder {
    position: relative;
  }
  [type="text"] {
    padding: 0 0 0 var(--touch);
    font-family: var(--mono);
  }
  [type="color"] {
    position: absolute;
    width: var(--touch);
    height: 100%;
    padding: 7px;
    border: 0;
    background: none;
    appearance: none;
    cursor: pointer;
  }
  ::-webkit-color-swatch-wrapper {
    padding: 0;
  }
  ::-webkit-color-swatch {
    border: 1px solid var(--line-strong);
    border-radius: 6px;
  }
  ::-moz-color-swatch {
    border: 1px solid var(--line-strong);
    border-radius: 6px;
  }
</style>
