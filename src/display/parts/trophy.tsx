import type { VNode } from "preact";

export function Trophy(): VNode {
  return (
    <svg class="trophy" viewBox="0 0 48 48" aria-hidden="true">
      <path d="M13 5h22v13a11 11 0 0 1-22 0zM13 9H5v3a9 9 0 0 0 9 9M35 9h8v3a9 9 0 0 1-9 9M24 29v8M15 43l2-6h14l2 6z" />
    </svg>
  );
}
