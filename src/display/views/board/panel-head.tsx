import type { VNode } from "preact";
import { Fit } from "../../parts/fit.tsx";
import type { Page } from "../lists/paged.ts";

export function PanelHead({ title, page }: { title: string; page: Page<unknown> }): VNode {
  return (
    <div class="panel-head">
      <Fit class="panel-title" text={title} />
      {page.count > 1 && <div class="panel-page">{`${page.index + 1}/${page.count}`}</div>}
    </div>
  );
}
