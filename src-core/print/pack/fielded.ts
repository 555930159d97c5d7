import { sideJoinedBy } from '../../games/skedaddle/state/awaited-forces';
import type { Battle, Figure, Side } from '../../games/skedaddle/state/battle-state';
import { type Character, STAT_NAMES } from '../../games/skedaddle/state/character';
import { effectSentences } from '../../games/skedaddle/state/effect-sentence';
import { isLost } from '../../games/skedaddle/state/pieces';
import { playersOf } from '../../games/skedaddle/state/players';
import type { Units } from '../../geometry/units';
import { signed } from '../../words';
import { type Item, printedPosse, type PrintedPosse, type PrintOptions } from '../pages/printed-posse';

/** Those who share a sheet: a player's figures, a side's, or reinforcements that are still to come. */
export interface Fielded {
  side: Side;
  kind: 'side' | 'player' | 'reinforcements';
  name: string;
  /** In the order of the posse's characters. Reinforcements have none yet. */
  figures: Figure[];
  posse: PrintedPosse;
}

function injuryItem({ name, stat, amount, effects = [] }: Figure['injuries'][number], units: Units): Item {
  const modifier = amount !== 0 && `${STAT_NAMES[stat]} ${signed(amount)}.`;
  return { name, text: [modifier, effectSentences(effects, 'figure', units)].filter(Boolean).join(' ') };
}

/** With no prices, which a battle does not keep, and no playing cards. */
export function sidePosse(
  battle: Battle,
  side: Side,
  characters: readonly Character[],
  options: PrintOptions,
): PrintedPosse {
  const members = characters.map((character) => ({ ...character, costCents: null, extraColumns: [] }));
  const roster = { name: side.name, allegiance: side.allegiance, budgetCents: null, members };
  const cardColour = battle.sides.indexOf(side) % 2 === 0 ? 'black' : 'red';
  const posse = printedPosse(roster, battle.rules, { ...options, cardColour });
  return {
    ...posse,
    characters: posse.characters.map((character) => ({ ...character, card: null, cost: '' })),
  };
}

/** As the figures now stand, with their own cards, wounds and shots. */
function figuresPosse(
  battle: Battle,
  side: Side,
  figures: readonly Figure[],
  options: PrintOptions,
): PrintedPosse {
  const plain = figures.map((figure) => ({ ...figure, weapons: figure.weapons.map(({ name }) => name) }));
  const posse = sidePosse(battle, side, plain, options);
  for (const [index, character] of posse.characters.entries()) {
    const figure = figures[index];
    if (!figure) continue;
    character.card = figure.card;
    character.woundsTaken = figure.wounds;
    character.injuries = figure.injuries.map((injury) => injuryItem(injury, posse.units));
    if (figure.deputized) character.calling += ' · Deputized';
    for (const [slot, weapon] of character.weapons.entries())
      weapon.shotsSpent = Math.max(0, (weapon.shots ?? 0) - (figure.weapons[slot]?.shotsLeft ?? 0));
  }
  return posse;
}

/** The dead and the fled are left out. Figures that no player owns stay together, under their side's name. */
export function fieldedIn(battle: Battle, options: PrintOptions): Fielded[] {
  const { reinforcements = [] } = battle.scenario?.terms ?? {};
  return battle.sides.flatMap((side): Fielded[] => {
    const inPlay = battle.figures.filter((figure) => figure.sideId === side.id && !isLost(figure));
    const players = playersOf(battle, side.id);
    const group = (kind: Fielded['kind'], name: string, figures: Figure[]): Fielded => ({
      side,
      kind,
      name,
      figures,
      posse: figuresPosse(battle, side, figures, options),
    });
    const unowned = inPlay.filter(({ playerId }) => players.every(({ id }) => id !== playerId));
    const awaited = reinforcements.filter(
      (force) => sideJoinedBy(battle, force) === side && !battle.scenario?.arrived?.includes(force.name),
    );
    return [
      ...players.map(({ id, name }) =>
        group(
          'player',
          name,
          inPlay.filter(({ playerId }) => playerId === id),
        ),
      ),
      group('side', side.name, unowned),
      ...awaited.map(({ name, characters }): Fielded => ({
        side,
        kind: 'reinforcements',
        name,
        figures: [],
        posse: sidePosse(battle, side, characters, options),
      })),
    ].filter(({ posse }) => posse.characters.length > 0);
  });
}
