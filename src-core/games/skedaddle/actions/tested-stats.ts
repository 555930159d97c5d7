/** The stat that each of these actions tests, for its roll and for the odds shown beforehand. */
export const TESTED_STATS = { recover: 'guts', 'break-away': 'agility', throw: 'agility' } as const;
