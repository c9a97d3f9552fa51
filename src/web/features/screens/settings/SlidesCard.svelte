<script lang="ts">
  import ArrowUp from "@lucide/svelte/icons/arrow-up";
  import Plus from "@lucide/svelte/icons/plus";
  import X from "@lucide/svelte/icons/x";
  import { isSameJson } from "#domain/same.ts";
  import { MAX_SLIDES, SCREEN_VIEWS, type ScreenView, type Slide } from "#domain/screens/settings.ts";
  import { Button, Card, NumberField, SelectField } from "#web/ui/index.ts";
  import Choice from "../Choice.svelte";
  import { conditionNames, optionsOf, viewNames } from "../words.ts";
  import { presets } from "./presets.ts";

  /** `onpick` is told of the view that is being worked on. */
  let { slides = $bindable(), onpick }: { slides: Slide[]; onpick: (view: ScreenView) => void } = $props();
  const isPlain = $derived(slides.length === 1 && slides[0]?.when === "always");

  function add(): void {
    const view = SCREEN_VIEWS.find((each) => slides.every((slide) => slide.view !== each)) ?? "clock";
    slides = [...slides, { view, seconds: 15, when: "always" }];
    onpick(view);
  }

  function moveUp(slide: Slide, index: number): void {
    const others = slides.filter((each) => each !== slide);
    slides = [...others.slice(0, index - 1), slide, ...others.slice(index - 1)];
  }
</script>

<Card title="Slides">
  <div class="presets" role="group" aria-label="Presets">
    {#each presets as preset (preset.name)}
      <Choice
        isChosen={isSameJson(preset.slides, slides)}
        onclick={() => (slides = structuredClone(preset.slides))}
      >
        {preset.name}
      </Choice>
    {/each}
  </div>
  <ol>
    {#each slides as slide, index (slide)}
      <li class={{ plain: isPlain }} aria-label="Slide {index + 1}">
        <div style:grid-area="view">
          <SelectField
            label="View"
            isLabelHidden
            options={optionsOf(viewNames)}
            bind:value={() => slide.view, (view) => onpick((slide.view = view))}
          />
        </div>
        {#if !isPlain}
          <div style:grid-area="when">
            <SelectField
              label="When"
              isLabelHidden
              options={optionsOf(conditionNames)}
              bind:value={slide.when}
            />
          </div>
          <div style:grid-area="seconds">
            <NumberField
              label="Seconds"
              name="settings.slides.{index}.seconds"
              unit="s"
              isLabelHidden
              bind:value={slide.seconds}
            />
          </div>
          <div class="row tools">
            <Button
              kind="ghost"
              icon={ArrowUp}
              label="Move up"
              disabled={index === 0}
              onclick={() => moveUp(slide, index)}
            />
            <Button
              kind="ghost"
              icon={X}
              label="Remove slide"
              disabled={slides.length === 1}
              onclick={() => (slides = slides.filter((each) => each !== slide))}
            />
          </div>
        {/if}
      </li>
    {/each}
  </ol>
  <Button icon={Plus} disabled={slides.length >= MAX_SLIDES} onclick={add}>Add a slide</Button>
  {#if !isPlain}
    <p class="muted small">Slides whose condition holds take turns. If none does, the clock shows.</p>
  {/if}
</Card>

<style>
  .presets {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--s2);
  }
  ol {
    container-type: inline-size;
  }
  li {
    display: grid;
    grid-template: "view tools" "when seconds" / minmax(0, 1fr) calc(2 * var(--touch));
    align-items: start;
    gap: var(--s2);
    padding: var(--s3) 0;
    border-top: 1px solid var(--line);
  }
  li:last-child {
    padding-bottom: 0;
  }
  .tools {
    grid-area: tools;
    gap: 0;
  }
  @container (min-width: 500px) {
    li {
      grid-template: "view when seconds tools" / minmax(0, 1fr) minmax(0, 1.15fr) 76px auto;
    }
    li:not(:first-child) {
      padding-top: 0;
      border-top: 0;
    }
  }
  li.plain {
    display: block;
  }
</style>
