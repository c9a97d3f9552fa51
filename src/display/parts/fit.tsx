import { createContext, type ComponentChildren, type VNode } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { ThemeView } from "#contract/themes.ts";

/** Below this share of its size, a line gives way to its short form or an ellipsis. */
const LEAST_SCALE = 0.66;
/** Nor does it shrink below this, which is 28 px at 1080p. */
const LEAST_REM = 0.28;
const PASSES = 3;

interface Look {
  font?: ThemeView["font"];
}

export const Page = createContext<Look>({});

/** Has every line measured again when the screen changes size or font, or a font arrives. */
export function FitProvider({ font, children }: Look & { children: ComponentChildren }): VNode {
  const [changes, setChanges] = useState(0);
  useLayoutEffect(() => {
    const changed = (): void => setChanges((count) => count + 1);
    window.addEventListener("resize", changed);
    document.fonts.addEventListener("loadingdone", changed);
    return () => {
      window.removeEventListener("resize", changed);
      document.fonts.removeEventListener("loadingdone", changed);
    };
  }, []);
  const look = useMemo(() => ({ font }), [font, changes]);
  return <Page.Provider value={look}>{children}</Page.Provider>;
}

interface Props {
  class: string;
  text: string;
  /** Tried when `text` would shrink too far. */
  short?: string;
  /** The share of its size at which that is, where a small whole line is better than a cut one. */
  least?: number;
  /** A name may end in an ellipsis. A number never does: it shrinks as far as it must. */
  isName?: boolean;
  role?: "timer";
}

/** Roboto Slab has no equal-width digits, so each of its digits is given a cell. */
function writeInCells(line: HTMLElement, words: string): void {
  line.textContent = "";
  for (const piece of words.match(/\d|\D+/g) ?? []) {
    const parent = /\d/.test(piece) ? line.appendChild(document.createElement("i")) : line;
    parent.appendChild(document.createTextNode(piece));
  }
}

function readableScaleOf(box: HTMLElement): number {
  const pxOf = (element: Element): number => parseFloat(getComputedStyle(element).fontSize);
  return Math.min(1, (LEAST_REM * pxOf(document.documentElement)) / pxOf(box));
}

function fit(box: HTMLElement, line: HTMLElement, props: Props, { font }: Look): void {
  const { text, short, isName } = props;
  const scaleFor = (words: string): number => {
    if (font === "robotoSlab" && !isName) writeInCells(line, words);
    else line.textContent = words;
    return Math.min(1, box.clientWidth / (line.offsetWidth + 1));
  };
  line.style.fontSize = "";
  line.style.maxWidth = "none";
  let scale = scaleFor(text);
  const least = scale < 1 ? (props.least ?? Math.max(LEAST_SCALE, readableScaleOf(box))) : 0;
  if (scale * 0.98 < least && short) scale = scaleFor(short);
  // Letter spacing does not shrink with the letters, and glyph widths round, so aim a little small and check.
  for (let pass = 0, share = scale; pass < PASSES && share < 1; pass++) {
    scale = (pass === 0 ? 1 : scale) * share * 0.98;
    line.style.fontSize = `${Math.max(scale, isName ? least : 0)}em`;
    share = box.clientWidth / (line.offsetWidth + 1);
  }
  if (isName) line.style.maxWidth = "100%";
}

/** One line that never wraps or spills, in a box whose height does not depend on it. */
export function Fit(props: Props): VNode {
  const box = useRef<HTMLDivElement>(null);
  const line = useRef<HTMLSpanElement>(null);
  const fitted = useRef<unknown[]>([]);
  const look = useContext(Page);
  useLayoutEffect(() => {
    if (!box.current || !line.current) return;
    // The box counts too, since a neighbour that comes or goes changes the room it has.
    const { clientWidth, clientHeight } = box.current;
    const inputs = [props.text, props.short, props.class, look, clientWidth, clientHeight];
    if (inputs.some((each, at) => each !== fitted.current[at])) fit(box.current, line.current, props, look);
    fitted.current = inputs;
  });
  return (
    <div ref={box} class={`fit ${props.class}`} role={props.role}>
      <span ref={line} />
    </div>
  );
}
