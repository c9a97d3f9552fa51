<script lang="ts">
  import { commandKey, KeyList, Sheet } from "#web/ui/index.ts";

  const mod = commandKey();
  const rowsByTitle = {
    Select: [
      ["Next or previous layer", ". ,"],
      ["Edit it", "Enter"],
      ["Back to the card, then deselect", "Esc"],
    ],
    Arrange: [
      ["Move", "Arrows"],
      ["Resize", `${mod}+Arrows`],
      ["Rotate", "Alt+Arrows"],
      ["In bigger steps", "Shift"],
      ["Forward or backward", "] ["],
      ["To the front or back", "} {"],
    ],
    Change: [
      ["Duplicate", `${mod}+D`],
      ["Delete", "Delete"],
      ["Lock", `${mod}+Shift+L`],
      ["Hide", `${mod}+Shift+H`],
      ["Undo", `${mod}+Z`],
      ["Redo", `${mod}+Shift+Z`],
      ["Save", `${mod}+S`],
    ],
    "While dragging": [
      ["No snapping", "Alt"],
      ["In a straight line", "Shift"],
      ["At a corner, free or keep the shape", "Shift"],
      ["Put it back", "Esc"],
    ],
  };
  const groups = Object.fromEntries(
    Object.entries(rowsByTitle).map(([title, rows]) => [
      title,
      rows.map(([label = "", keys = ""]) => ({ label, keys: keys.split(" ") })),
    ]),
  );
</script>

<Sheet title="Keys" isWide>
  <KeyList {groups} />
  <p class="muted small">The console's other hotkeys are off in the editor.</p>
</Sheet>
