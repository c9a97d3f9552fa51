import { escaped } from "#domain/signage/markup/index.ts";

export class Markup {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

type Part = Markup | string | number | false | null | undefined | readonly Part[];

function textOf(part: Part): string {
  if (part instanceof Markup) return part.text;
  if (part === false || part === null || part === undefined) return "";
  return typeof part === "object" ? part.map(textOf).join("") : escaped(String(part));
}

/** Whatever is put in is escaped, unless it was made here. */
export function html(fixed: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(fixed.map((text, index) => text.replace(/\n\s*/g, " ") + textOf(parts[index])).join(""));
}

/** A style sheet, sent without the spaces that make it readable here. Only Felt's own text may be put in. */
export function css(fixed: TemplateStringsArray, ...parts: (Markup | string)[]): Markup {
  const whole = String.raw(fixed, ...parts.map((part) => (part instanceof Markup ? part.text : part)));
  return new Markup(
    whole
      .replace(/\s*([{};,])\s*|(:)\s+/g, "$1$2")
      .replace(/\s+/g, " ")
      .trim(),
  );
}

/** Search engines are kept out: a name that is hidden or erased here would live on there. */
export function wholePage(title: string, head: Markup, body: Markup): string {
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <meta property="og:title" content="${title}" />
        <title>${title}</title>
        <link rel="icon" href="/icon.svg" />
        ${head}
      </head>
      <body>
        ${body}
      </body>
    </html>`.text;
}
