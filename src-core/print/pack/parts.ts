export const PACK_PARTS = {
  scenario: 'Scenario',
  map: 'Set-up map',
  reference: 'Quick reference',
  sheets: 'Player sheets',
  specials: 'Special cards',
  activation: 'Activation cards',
  characters: 'Character cards',
  markers: 'Markers',
  secrets: 'Secret briefings',
} as const;

export type PackPart = keyof typeof PACK_PARTS;
