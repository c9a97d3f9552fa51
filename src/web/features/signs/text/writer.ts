import { Editor, Extension, type JSONContent } from "@tiptap/core";
import { Fragment, Slice, type Node } from "@tiptap/pm/model";
import { Plugin } from "@tiptap/pm/state";
import { StarterKit } from "@tiptap/starter-kit";
import { isSameJson } from "#domain/same.ts";
import type { Paragraph } from "#domain/signage/text.ts";
import { documentOf, excessOf, paragraphsOf } from "./document.ts";
import { field, paint, paragraph } from "./extensions.ts";

interface Options {
  paragraphs: Paragraph[];
  onchange: (paragraphs: Paragraph[]) => void;
  /** The selection or its look may have changed. */
  onmove: () => void;
  onrefuse: (reason: string) => void;
}

export interface Writer {
  editor: Editor;
  /** Takes text that was changed elsewhere, as by an undo. */
  show: (paragraphs: Paragraph[]) => void;
}

/** What is left of the kit is the document, its text and three marks. The sign has the one undo history. */
const basics = StarterKit.configure({
  blockquote: false,
  bulletList: false,
  code: false,
  codeBlock: false,
  gapcursor: false,
  hardBreak: false,
  heading: false,
  horizontalRule: false,
  link: false,
  listItem: false,
  listKeymap: false,
  orderedList: false,
  paragraph: false,
  strike: false,
  trailingNode: false,
  undoRedo: false,
});

const read = (doc: Node): Paragraph[] => paragraphsOf(doc.toJSON() as JSONContent);

/** Documents space their paragraphs with empty ones, which would shrink a card's text. */
function withoutBlankLines(slice: Slice): Slice {
  const isBlank = (line: Node): boolean =>
    line.isTextblock && line.children.every(({ text }) => text?.trim() === "");
  const lines = slice.content.content.filter((line) => !isBlank(line));
  return lines.length === 0 || lines.length === slice.content.childCount
    ? slice
    : Slice.maxOpen(Fragment.from(lines));
}

/** A table's row becomes one line, as in a price list. */
function withCellsApart(html: string): string {
  return html.replace(/<\/t[dh]>/gi, " $&");
}

export function createWriter(
  element: HTMLElement,
  { paragraphs, onchange, onmove, onrefuse }: Options,
): Writer {
  const limits = new Plugin({
    filterTransaction({ docChanged, doc }) {
      const excess = docChanged ? excessOf(read(doc)) : undefined;
      if (excess) onrefuse(excess);
      return !excess;
    },
  });
  let shown = paragraphs;
  const editor = new Editor({
    element,
    extensions: [
      basics,
      paragraph,
      field,
      paint,
      Extension.create({ addProseMirrorPlugins: () => [limits] }),
    ],
    content: documentOf(paragraphs),
    enableInputRules: ["paragraph"],
    enablePasteRules: false,
    editorProps: {
      attributes: { role: "textbox", "aria-label": "Words", "aria-multiline": "true" },
      transformPastedHTML: withCellsApart,
      transformPasted: withoutBlankLines,
    },
    onUpdate() {
      shown = read(editor.state.doc);
      onchange(shown);
    },
    onTransaction: onmove,
  });
  return {
    editor,
    show(next) {
      if (isSameJson(next, shown)) return;
      shown = next;
      const { from } = editor.state.selection;
      editor.chain().setContent(documentOf(next), { emitUpdate: false }).setTextSelection(from).run();
    },
  };
}
