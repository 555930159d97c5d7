import { bindKeys } from '../../../ui/keys';
import type { EditorSurface } from './editor-surface';
import type { Mode, TerrainEditor } from './terrain-editor.svelte';

export const TOOLS = [
  { name: 'Select', key: 'V', mode: { tool: 'select' } },
  { name: 'Trace building', key: 'B', mode: { tool: 'trace', kind: 'building' } },
  { name: 'Free shape', key: 'S', mode: { tool: 'trace', kind: 'area' } },
  { name: 'Wall line', key: 'L', mode: { tool: 'trace', kind: 'wall-line' } },
  { name: 'Door', key: 'D', mode: { tool: 'opening', kind: 'door' } },
  { name: 'Window', key: 'W', mode: { tool: 'opening', kind: 'window' } },
] as const satisfies readonly { name: string; key: string; mode: Mode }[];

const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const NUDGE_INCHES = { fine: 0.1, coarse: 1 };
const TURN_DEGREES = 15;

export const EDITOR_KEYS = {
  Tools: TOOLS.map(({ key, name }) => ({ keys: key, does: name })),
  Tracing: [
    { keys: 'Enter', does: 'Finish the shape' },
    { keys: '⌫', does: 'Take the last corner back' },
    { keys: 'Esc', does: 'Give it up' },
  ],
  'The selection': [
    { keys: 'Arrows', does: 'Nudge; Shift for longer steps' },
    { keys: 'R', does: `Turn by ${TURN_DEGREES}°; Shift for the other way` },
    { keys: 'K', does: 'Lock or unlock' },
    { keys: 'Ctrl D', does: 'Duplicate' },
    { keys: 'Ctrl A', does: 'Select everything' },
    { keys: 'Delete', does: 'Remove' },
  ],
  'The table': [
    { keys: '− +', does: 'Zoom out and in' },
    { keys: 'F', does: 'Fit the table to the window' },
    { keys: 'Ctrl Z', does: 'Undo' },
    { keys: 'Shift T', does: 'Back to the battle' },
  ],
};

/** The smallest thing in hand goes: a tracing's last corner, a picked door or corner, or else the selection. */
function remove(editor: TerrainEditor): void {
  if (editor.corners.length > 0) editor.corners = editor.corners.slice(0, -1);
  else if (editor.part) editor.removePart(editor.part);
  else editor.removeSelected();
}

export function bindEditorKeys(editor: TerrainEditor, surface: EditorSurface): () => void {
  return bindKeys({
    ...Object.fromEntries(TOOLS.map(({ key, mode }) => [key, () => editor.take(mode)])),
    ...Object.fromEntries(
      Object.entries(ARROWS).flatMap(([key, direction]) => [
        [key, () => surface.nudge(direction, NUDGE_INCHES.fine)],
        [`Shift+${key}`, () => surface.nudge(direction, NUDGE_INCHES.coarse)],
      ]),
    ),
    R: () => editor.turn(TURN_DEGREES),
    'Shift+R': () => editor.turn(-TURN_DEGREES),
    K: () => editor.switchLock(),
    '$mod+D': () => editor.duplicate(),
    '$mod+A': () => {
      editor.take({ tool: 'select' });
      editor.select(editor.table.terrain);
    },
    Delete: () => remove(editor),
    Backspace: () => remove(editor),
  });
}
