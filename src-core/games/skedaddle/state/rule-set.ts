import { z } from 'zod';
import defaultSettings from '../../../../rules-data/skedaddle/settings.json' with { type: 'json' };
import { markSchema } from '../../../reading/rules-data';
import { allegianceSchema, dieSchema, statSchema, statsSchema } from './character';
import { effectsSchema } from './effect-faults';
import { nameSchema } from '../../../reading/names';
import { centsSchema } from '../../../reading/money';

const settingFields = { mark: markSchema, group: z.string(), name: z.string(), text: z.string() };

function setting<Value extends z.ZodType>(
  value: Value,
): z.ZodObject<{ value: Value } & typeof settingFields, z.core.$strict> {
  return z.strictObject({ value, ...settingFields });
}

const inchesSchema = z.number().min(0).max(1000);
const amountSchema = z.int().min(-20).max(20);
const inches = setting(inchesSchema);
const size = setting(z.number().positive().max(12));
const count = setting(z.int().min(1).max(20));
const countOrNone = setting(z.int().min(0).max(20));
const modifier = setting(amountSchema);
const die = setting(dieSchema);
const toggle = setting(z.boolean());
const cents = setting(centsSchema);

export const settingsSchema = z.strictObject({
  passMark: count,
  dieLadder: setting(z.array(dieSchema).min(1).max(12)),
  belowLadderPassMark: count,
  modifiersAddToRoll: toggle,
  measureFromCentres: toggle,
  baseInches: size,
  usualMoveInches: inches,
  moveSlipInches: inches,
  difficultGroundCost: setting(z.number().min(1).max(10)),
  difficultLineInches: inches,
  climbCost: setting(z.number().min(0).max(10)),
  contactRiseInches: inches,
  eyeHeightInches: size,
  riderEyeHeightInches: size,
  snakeEyeHeightInches: size,
  coverHeightInches: inches,
  touchingCoverInches: inches,
  partlyHiddenPercent: setting(z.number().min(1).max(100)),
  windowSillInches: inches,
  openingTopInches: inches,
  figuresBlockSight: toggle,
  figuresGiveCover: toggle,
  cardsPerCharacter: count,
  jokersPerSide: countOrNone,
  startingSpecialCards: countOrNone,
  actionsPerActivation: count,
  attacksPerActivation: count,
  commandRangeInches: inches,
  deputizeRangeInches: inches,
  deputyGutsModifier: modifier,
  pointBlankInches: inches,
  pointBlankModifier: modifier,
  longRangeModifier: modifier,
  softCoverModifier: modifier,
  hardCoverModifier: modifier,
  mountedShooterModifier: modifier,
  woundedShooterModifier: modifier,
  jamCloseCombatWeapons: toggle,
  woundsToKill: count,
  hideNearCoverInches: inches,
  hiddenBeyondInches: inches,
  closeCombatShotModifier: modifier,
  closeCombatHits: count,
  skedaddleLossPercent: setting(z.number().min(1).max(100)),
  horseMoveInches: inches,
  horseLengthInches: size,
  horseWidthInches: size,
  horseAgilityDie: die,
  horseWounds: count,
  mountRangeInches: inches,
  snakeRangeInches: inches,
  snakeTargetModifier: modifier,
  snakeStrikeDie: die,
  snakeHitsToKill: count,
  snakeBaseInches: size,
  scatterDie: die,
  scatterDirectionDie: die,
  blastHits: count,
  blastDamage: countOrNone,
  wallsStopBlasts: toggle,
  deploymentDepthInches: inches,
  usualPosseSize: count,
  gearCardsPerCharacter: count,
  priceOfCharacterCents: cents,
  pricePerDieStepCents: cents,
  pricePerExtraInchCents: cents,
});

export type Settings = z.infer<typeof settingsSchema>;

const entryFields = {
  id: z.string().min(1),
  name: nameSchema,
  mark: markSchema,
  /** The fields of an otherwise house entry that are published. */
  publishedFields: z.array(z.string()).default([]),
};

const weaponSchema = z.strictObject({
  ...entryFields,
  kind: z.enum(['firearm', 'melee', 'thrown']),
  dice: z.int().min(1).max(20),
  /** Shots before a reload, or the number carried of a thrown weapon. */
  shots: z.int().min(0).max(100),
  shortRangeInches: inchesSchema,
  longRangeInches: inchesSchema,
  /** The derringer rule. */
  firesInCloseCombat: z.boolean().default(false),
  scrapModifier: amountSchema.default(0),
  blastInches: inchesSchema.default(0),
  priceCents: centsSchema,
  /** Its cards in the deck that posses draw their gear from. */
  gearCards: z.int().min(0).max(50),
  effects: effectsSchema('figure'),
});

const traitSchema = z.strictObject({
  ...entryFields,
  text: z.string(),
  /** A number after a character's trait ("Command 2") is its level. */
  effect: z.discriminatedUnion('kind', [
    z.strictObject({ kind: z.literal('command') }),
    z.strictObject({ kind: z.literal('deputize') }),
    z.strictObject({ kind: z.literal('modifier'), stat: statSchema, amount: amountSchema }),
    z.strictObject({ kind: z.literal('extra-wounds'), amount: amountSchema }),
    z.strictObject({ kind: z.literal('shoots-mounted') }),
    z.strictObject({ kind: z.literal('text') }),
  ]),
  pricePerLevelCents: centsSchema,
  effects: effectsSchema('figure'),
});

const characterTypeSchema = z.strictObject({
  ...entryFields,
  allegiance: allegianceSchema,
  stats: statsSchema,
  moveInches: z.number().min(0).max(100),
  traits: z.array(z.string()),
  weapons: z.array(z.string()),
  /** A printed price, which overrides the formula. */
  priceCents: centsSchema.nullable().default(null),
});

const specialEffectSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('jam') }),
  z.strictObject({ kind: z.literal('skip-card') }),
  z.strictObject({ kind: z.literal('recruit'), characterType: z.string() }),
  z.strictObject({ kind: z.literal('turncoat') }),
  z.strictObject({ kind: z.literal('modifier'), stat: statSchema, amount: amountSchema }),
  z.strictObject({ kind: z.literal('reroll'), stat: statSchema }),
  z.strictObject({ kind: z.literal('free-action'), action: z.enum(['move', 'shoot', 'any']) }),
  z.strictObject({ kind: z.literal('place-snake') }),
  z.strictObject({ kind: z.literal('place-horse') }),
  z.strictObject({ kind: z.literal('heal') }),
  z.strictObject({ kind: z.literal('rally') }),
  z.strictObject({ kind: z.literal('reload') }),
  z.strictObject({ kind: z.literal('frighten') }),
  z.strictObject({ kind: z.literal('text') }),
]);

const specialCardSchema = z.strictObject({
  ...entryFields,
  text: z.string(),
  /** The kinds of side whose special deck holds it. */
  decks: z.array(allegianceSchema),
  copies: z.int().min(0).max(20),
  /** Playable only on a character who counts as a Lawman. */
  lawmenOnly: z.boolean().default(false),
  effect: specialEffectSchema,
  effects: effectsSchema('card'),
});

export const ruleSetSchema = z.object({
  /** Rules saved before a setting existed take its default. */
  settings: z.preprocess((saved) => ({ ...defaultSettings, ...(saved as object) }), settingsSchema),
  characterTypes: z.array(characterTypeSchema).min(1),
  weapons: z.array(weaponSchema),
  traits: z.array(traitSchema),
  specialCards: z.array(specialCardSchema),
});

export type Weapon = z.infer<typeof weaponSchema>;
export type Trait = z.infer<typeof traitSchema>;
export type CharacterType = z.infer<typeof characterTypeSchema>;
export type SpecialEffect = z.infer<typeof specialEffectSchema>;
export type SpecialCard = z.infer<typeof specialCardSchema>;
export type RuleSet = z.infer<typeof ruleSetSchema>;
