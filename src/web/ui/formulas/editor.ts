import {
  autocompletion,
  closeBrackets,
  type Completion,
  type CompletionSource,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { linter } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView, keymap, tooltips } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { checkFormula } from "#domain/formula/check.ts";
import { FORMULA_LIMITS } from "#domain/formula/limits.ts";
import type { Words } from "#domain/formula/vocabulary.ts";

export interface Editor {
  set: (text: string) => void;
  /** At the cursor. */
  insert: (text: string) => void;
  select: (from: number, to: number) => void;
  destroy: () => void;
}

/** For colour alone: the parser has the last word. */
const language = StreamLanguage.define({
  token(stream) {
    if (stream.match(/\/\/.*/)) return "comment";
    if (stream.match(/\d*\.?\d+/)) return "number";
    if (stream.match(/"[^"]*"?/)) return "string";
    if (stream.match(/(and|or|not|is)\b/i) || stream.match(/\w+(?=\s*\()/)) return "keyword";
    if (stream.match(/\w+/)) return "variableName";
    stream.next();
    return null;
  },
});

const colors = HighlightStyle.define([
  { tag: tags.comment, color: "var(--muted)" },
  { tag: tags.number, color: "var(--warning)" },
  { tag: tags.string, color: "var(--accent)" },
  { tag: tags.keyword, color: "var(--break)" },
  { tag: tags.variableName, color: "var(--info)" },
]);

const look = EditorView.theme({
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": {
    maxHeight: "18rem",
    fontFamily: "var(--mono)",
    fontVariantLigatures: "none",
    lineHeight: "1.55",
  },
  ".cm-content": { minHeight: "4.5rem", padding: "10px 0", caretColor: "var(--text)" },
  ".cm-line": { padding: "0" },
  ".cm-tooltip": {
    maxWidth: "min(90vw, 26rem)",
    border: "1px solid var(--line-strong)",
    borderRadius: "8px",
    background: "var(--raised)",
    color: "var(--text)",
  },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { maxWidth: "100%", fontFamily: "var(--mono)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "7px 10px" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]": {
    background: "var(--info)",
    color: "var(--on-colour)",
  },
  ".cm-completionDetail": { fontFamily: "var(--font)", fontSize: "var(--text-s)", fontStyle: "normal" },
});

function completionOf({ variables, functions }: Words): CompletionSource {
  const known: Completion[] = [
    ...variables.flatMap(({ name, aliases, about }) =>
      [name, ...aliases].map((label) => ({ label, detail: about })),
    ),
    ...functions.map(({ name, takes, about }) => ({
      label: name,
      apply: `${name}(`,
      detail: `(${takes}) ${about}`,
      boost: 1,
    })),
  ];
  return (context) => {
    const word = context.matchBefore(/[a-z_]\w*/i);
    // One letter is most often a whole name, such as n or r, and Enter must then start a new line.
    if (!context.explicit && (word?.text.length ?? 0) < 2) return null;
    const made = Array.from(
      context.state.doc.toString().matchAll(/assign\s*\(\s*"(\w+)"/gi),
      ([, label = ""]) => label,
    );
    const own = [...new Set(made)].map((label) => ({ label, boost: 2 }));
    return { from: word?.from ?? context.pos, options: [...own, ...known], validFor: /^\w*$/ };
  };
}

export function createEditor(
  parent: HTMLElement,
  {
    text,
    label,
    words,
    isReadonly,
    onchange,
  }: { text: string; label: string; words: Words; isReadonly: boolean; onchange: (text: string) => void },
): Editor {
  const view = new EditorView({
    parent,
    doc: text,
    extensions: [
      ...[
        language,
        syntaxHighlighting(colors),
        look,
        EditorView.lineWrapping,
        history(),
        bracketMatching(),
        closeBrackets(),
      ],
      keymap.of([...defaultKeymap, ...historyKeymap]),
      tooltips({ position: "absolute" }),
      autocompletion({ override: [completionOf(words)], icons: false }),
      linter(
        ({ state: { doc } }) =>
          (doc.length === 0 ? [] : checkFormula(doc.toString(), words)).map((problem) => ({
            ...problem,
            severity: "error",
          })),
        { delay: 400 },
      ),
      EditorState.readOnly.of(isReadonly),
      EditorState.changeFilter.of(({ newDoc }) => newDoc.length <= FORMULA_LIMITS.characters),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) onchange(state.doc.toString());
      }),
    ],
  });
  return {
    set(next) {
      if (next !== view.state.doc.toString())
        view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: next } });
    },
    insert(word) {
      view.dispatch(view.state.replaceSelection(word));
      view.focus();
    },
    select(anchor, head) {
      view.dispatch({ selection: { anchor, head }, scrollIntoView: true });
      view.focus();
    },
    destroy: () => view.destroy(),
  };
}
