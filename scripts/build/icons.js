const ICON = /@lucide\/svelte\/dist\/icons\/[\w-]+\.svelte$/;

const attributesOf = (attributes) =>
  Object.entries(attributes)
    .map(([name, value]) => ` ${name}="${value}"`)
    .join("");

/**
 * Lucide builds each icon from data, attribute by attribute, whenever it is shown: a tenth of a page's time on a slow
 * phone. As plain markup it is cloned instead. It takes `size`, `color` and `strokeWidth`, and is never read aloud.
 */
export const plainIcons = {
  name: "plain-icons",
  enforce: "pre",
  transform: {
    filter: { id: ICON },
    order: "pre",
    handler(source, id) {
      const [, data] = /__iconData = (\{.*\});/.exec(source) ?? this.error(`${id} has no icon's data`);
      const { size, node } = JSON.parse(data);
      const shapes = node.map(([tag, attributes]) => `<${tag}${attributesOf(attributes)} />`);
      const code = `<script>let { size = ${size}, color = "currentColor", strokeWidth = 2 } = $props();</script>
<svg width={size} height={size} viewBox="0 0 ${size} ${size}" fill="none" stroke={color} stroke-width={strokeWidth}
  stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">${shapes.join("")}</svg>`;
      return { code, map: null };
    },
  },
};
