import { injuryEffect } from '../../campaign/careers';
import type { Career } from '../../campaign/chronicle';
import { whyAbsent } from '../../campaign/enlist';
import { counted, signed } from '../../words';
import { formatLimit } from '../../geometry/inches';
import { dealingOrder } from '../../games/skedaddle/turn/activation-cards';
import type { PlayingCard } from '../../games/skedaddle/state/battle-state';
import type { RuleSet, Weapon } from '../../games/skedaddle/state/rule-set';
import { effectSentences } from '../../games/skedaddle/state/effect-sentence';
import { entryText } from '../../games/skedaddle/state/entry-text';
import { findNamed } from '../../reading/names';
import { readTrait, woundsOf } from '../../games/skedaddle/state/traits';
import { type Allegiance, ALLEGIANCE_NAMES } from '../../games/skedaddle/state/character';
import { costCents } from '../../games/skedaddle/posse/prices';
import { formatCents } from '../../reading/money';
import type { Roster, RosterEntry } from '../../games/skedaddle/state/warband';
import type { Units } from '../../geometry/units';
import type { Paper } from './paper';

export interface PrintOptions {
  paper?: Paper;
  units?: Units;
  /** Black for a battle's first side, red for its second. */
  cardColour?: PlayingCard['colour'];
  /** Data URLs by picture name. */
  portraits?: ReadonlyMap<string, string>;
  /** In the order of the roster's members. */
  careers?: readonly (Career | undefined)[];
}

/** A weapon, trait, injury or note: a heading and what it means. */
export interface Item {
  name: string;
  text: string;
  /** The shots to tick off, for a weapon that has them. */
  shots?: number;
  shotsSpent?: number;
}

/** A character with every rule looked up, so that the sheet and the cards cannot disagree. */
export interface PrintedCharacter {
  entry: RosterEntry;
  /** "Sheriff · Lawman". */
  calling: string;
  card: PlayingCard | null;
  absence: string | null;
  portraitUrl: string | null;
  units: Units;
  wounds: number;
  woundsTaken?: number;
  cost: string;
  weapons: Item[];
  traits: Item[];
  injuries: Item[];
  notes: Item[];
}

export interface PrintedPosse {
  roster: Roster;
  rules: RuleSet;
  units: Units;
  cardColour: PlayingCard['colour'];
  characters: PrintedCharacter[];
  /** Those who count against the budget. */
  living: RosterEntry[];
}

const UNKNOWN = 'not in the rules';

/** A new battle seats the Lawmen first and the Outlaws second. */
export function usualCardColour(allegiance: Allegiance): PlayingCard['colour'] {
  return allegiance === 'outlaw' ? 'red' : 'black';
}

export function profileOf(weapon: Weapon, units?: Units): string {
  const dice = counted(weapon.dice, 'die', 'dice');
  const long = formatLimit(weapon.longRangeInches, units);
  const parts = {
    firearm: [dice, `${formatLimit(weapon.shortRangeInches, units)}/${long}`],
    melee: [dice, `Scrap ${signed(weapon.scrapModifier)}`],
    thrown: [`thrown ${long}`, `blast ${formatLimit(weapon.blastInches, units)}`],
  }[weapon.kind];
  const profile = [...parts, ...(weapon.firesInCloseCombat ? ['close combat'] : [])].join(', ');
  return weapon.effects?.length ? `${profile}. ${effectSentences(weapon.effects, 'figure', units)}` : profile;
}

function weaponItem(rules: RuleSet, name: string, units: Units): Item {
  const weapon = findNamed(rules.weapons, name);
  if (!weapon) return { name, text: UNKNOWN };
  return {
    name: weapon.name,
    text: profileOf(weapon, units),
    shots: weapon.kind === 'melee' ? 0 : weapon.shots,
  };
}

function traitItem(rules: RuleSet, name: string, units: Units): Item {
  const held = readTrait(rules, name);
  return { name, text: held ? entryText(held.trait, units) : UNKNOWN };
}

function injuryItem(injury: Career['injuries'][number]): Item {
  return { name: injury.name, text: injuryEffect(injury) };
}

export function printedPosse(roster: Roster, rules: RuleSet, options: PrintOptions): PrintedPosse {
  const cardColour = options.cardColour ?? usualCardColour(roster.allegiance);
  const { units = 'inches' } = options;
  const cards = dealingOrder(cardColour);
  const characters = roster.members.map((entry, index): PrintedCharacter => {
    const career = options.careers?.[index];
    const absence = whyAbsent(career);
    const notes = [
      { name: '', text: entry.notes.trim() },
      ...entry.extraColumns.map(({ heading, value }) => ({ name: `${heading}:`, text: value.trim() })),
    ];
    return {
      entry,
      calling: [entry.type, ALLEGIANCE_NAMES[entry.allegiance]].filter(Boolean).join(' · '),
      card: absence ? null : (cards.shift() ?? null),
      absence,
      portraitUrl: options.portraits?.get(entry.portrait ?? '') ?? null,
      units,
      wounds: woundsOf(rules, entry),
      cost: formatCents(costCents(rules, entry)),
      weapons: entry.weapons.map((name) => weaponItem(rules, name, units)),
      traits: entry.traits.map((name) => traitItem(rules, name, units)),
      injuries: career?.dead ? [{ name: 'Dead', text: '' }] : (career?.injuries ?? []).map(injuryItem),
      notes: notes.filter(({ text }) => text !== ''),
    };
  });
  const living = roster.members.filter((_, index) => !options.careers?.[index]?.dead);
  return { roster, rules, units, cardColour, characters, living };
}
