export const TABLE_KEYS: { keys: string; does: string }[] = [
  { keys: 'V', does: 'Select and move pieces' },
  { keys: 'P', does: 'Place any piece by hand (or Shift-drag it)' },
  { keys: 'L', does: 'Ruler (hold Shift to measure without snapping)' },
  { keys: 'G', does: 'Show or hide all rings' },
  { keys: '− +', does: 'Zoom out and in' },
  { keys: 'F', does: 'Fit the table to the window' },
  { keys: '← ↑ ↓ →', does: 'Pan the table' },
  { keys: 'Shift T', does: 'Edit the terrain' },
  { keys: 'Esc', does: 'Cancel a drag or clear the ruler' },
];
