import { shown } from '../../../engine/seats';
import type { Figure } from '../state/battle-state';
import type { Stat } from '../state/character';
import type { Change, Effect } from '../state/effect';
import type { Arm } from '../state/weapons';

/** A lasting change as it bears on one figure, named after the entry that gave it. */
export interface Influence {
  figureId: string;
  reason: string;
  change: Change;
}

export interface WeaponInUse {
  figureId: string;
  slot: number;
  name: string;
}

/** What the tests and moments of one shot or fight share. */
export interface Clash {
  other?: Figure;
  using?: WeaponInUse;
  /** Effects add to these. They last until the shot or fight is over. */
  influences?: Influence[];
}

/** A moment as it happens. With `always`, a figure whose test, Move or wounds are being worked out. */
export interface Occasion extends Clash {
  moment: Effect['when'];
  subject?: Figure;
  /** The test that is coming, or has just been rolled. */
  stat?: Stat;
  roll?: { faces: number[]; passes: number };
  /** The hits or wounds that are about to land, which effects lessen. */
  harm?: {
    count: number;
    mattersFrom: number;
    /** Asks for the true count, where an outcome given whole has only stood in for it. */
    recount?: () => void;
  };
  /** The names of the effects that answer it are added to these. */
  answeredBy?: string[];
}

/** In Node 20, `{ ...clash, moment }` takes over ten times as long, and odds need many. */
export function occasionOf(clash: Clash, details: Occasion): Occasion {
  return Object.assign({}, clash, details);
}

/** An effect in play. */
export interface HeldEffect {
  effect: Effect;
  /** Of the trait, weapon, card, injury or scenario. */
  name: string;
  /** Tells it from every other effect in the battle. */
  key: string;
  sideId: string;
  /** The player who owns its holder, or whose own hand held the card. */
  playerId?: string;
  holder?: Figure;
  level?: number;
  /** Where its holder carries the weapon that has it. */
  slot?: number;
}

/** Everybody whom an effect's words can point at. */
export interface Situation {
  held: HeldEffect;
  occasion: Occasion;
  chosen?: Figure;
  target?: Figure;
}

/** What a question about an effect is asked in the middle of, as plain data. It holds nothing secret. */
export interface EffectQuestion extends Pick<Occasion, 'moment' | 'stat' | 'roll' | 'using' | 'influences'> {
  subjectId?: string;
  otherId?: string;
  harm?: { count: number; mattersFrom: number };
  /** The trait, weapon or event that is offered. */
  effectKey?: string;
  /** The rules' id of the card that has been picked, and is being aimed. */
  cardId?: string;
}

export function askedDuring(occasion: Occasion): EffectQuestion {
  const { subject, other, harm, influences } = occasion;
  return {
    ...shown(occasion, 'moment', 'stat', 'roll', 'using'),
    ...(subject && { subjectId: subject.id }),
    ...(other && { otherId: other.id }),
    ...(harm && { harm: shown(harm, 'count', 'mattersFrom') }),
    ...(influences && { influences: influences.map((one) => ({ ...one, change: { ...one.change } })) }),
  };
}

export function inUse(figure: Figure, { slot, weapon }: Arm): WeaponInUse {
  return { figureId: figure.id, slot, name: weapon.name };
}

/** Nothing is left for an effect to prevent. */
export function isAverted({ harm }: Occasion): boolean {
  return harm !== undefined && harm.count < harm.mattersFrom;
}
