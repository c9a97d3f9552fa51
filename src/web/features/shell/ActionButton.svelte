<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import { DropdownMenu } from "bits-ui";
  import { createPress, type Action } from "#web/ui/index.ts";

  let { actions }: { actions: Action[] } = $props();
  const press = createPress();
</script>

<DropdownMenu.Root>
  <DropdownMenu.Trigger>
    {#snippet child({ props })}
      <button {...props} class="trigger" aria-label="Quick actions"><Plus size={26} /></button>
    {/snippet}
  </DropdownMenu.Trigger>
  <DropdownMenu.Content side="top" align="end" sideOffset={10} preventScroll={false}>
    {#snippet child({ wrapperProps, props })}
      <div {...wrapperProps}>
        <div {...props} class="menu">
          {#each actions as action (action.label)}
            <DropdownMenu.Item onSelect={() => press.run(action.run)}>
              {#snippet child({ props })}
                <div {...props} class="row item" data-tone={action.tone ?? "neutral"}>
                  {#if action.icon}<span class="toned row"><action.icon size={20} /></span>{/if}
                  {action.label}
                </div>
              {/snippet}
            </DropdownMenu.Item>
          {/each}
        </div>
      </div>
    {/snippet}
  </DropdownMenu.Content>
</DropdownMenu.Root>

<style>
  .trigger {
    position: fixed;
    z-index: 30;
    right: var(--s4);
    bottom: calc(var(--tab-bar) + var(--s3));
    display: grid;
    width: 56px;
    height: 56px;
    place-items: center;
    border-radius: 50%;
    background: var(--accent);
    box-shadow: var(--shadow);
    color: var(--on-colour);
    transition: transform var(--quick);
  }
  .trigger:active {
    transform: scale(0.92);
  }
  .trigger[data-state="open"] {
    transform: rotate(45deg);
  }
  .menu {
    z-index: 30;
    min-width: 190px;
    padding: var(--s1);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-l);
    outline: none;
    background: var(--chrome);
    box-shadow: var(--shadow);
  }
  .item {
    gap: var(--s3);
    height: 52px;
    padding: 0 var(--s3);
    border-radius: var(--radius);
    outline: none;
    font-size: 1rem;
    font-weight: 550;
    cursor: pointer;
  }
  .item[data-highlighted],
  .item:active {
    background: var(--raised);
  }
</style>
