import { counted } from '../../../../src-core/words';
import {
  attacksAgainst,
  enemyAttack,
  enemyNames,
  partingShot,
} from '../../../../src-core/games/saloon/western-in-my-pocket/attack';
import { fits, itemOf, mustDismount } from '../../../../src-core/games/saloon/western-in-my-pocket/gear';
import { bringsNoon, isTooLateToTravel } from '../../../../src-core/games/saloon/western-in-my-pocket/noon';
import { restHealth, whyNoRest } from '../../../../src-core/games/saloon/western-in-my-pocket/recuperate';
import { tileHere } from '../../../../src-core/games/saloon/western-in-my-pocket/roads';
import { lookUp } from '../../../../src-core/games/saloon/western-in-my-pocket/rules';
import { offerHere } from '../../../../src-core/games/saloon/western-in-my-pocket/special-tiles';
import type {
  Encounter,
  Pocket,
  PocketCommand,
} from '../../../../src-core/games/saloon/western-in-my-pocket/state';

export interface Choice {
  name: string;
  detail: string;
  working?: string;
  isFatal?: boolean;
  command: PocketCommand;
}

function harm(pocket: Pocket, damage: number): string {
  if (damage >= pocket.health) return 'fatal';
  return damage === 0 ? 'unhurt' : `−${damage} health`;
}

function fightChoices(pocket: Pocket, encounter: Encounter): Choice[] {
  const attacks = attacksAgainst(pocket, encounter);
  const hasOnePair = attacks.filter(({ weapons }) => weapons.length > 1).length === 1;
  return attacks.map(({ name, attack, damage, shotsFired, working, weapons, bothBarrels }) => ({
    name: bothBarrels ? 'Both barrels' : hasOnePair && weapons.length > 1 ? 'Both pistols' : name,
    detail: [
      `Attack ${attack}`,
      harm(pocket, damage),
      ...(shotsFired > 0 ? [counted(shotsFired, 'shot')] : []),
    ]
      .map((part) => part.replace(' ', '\u00a0'))
      .join(' · '),
    working: `${name}: ${working}`,
    isFatal: damage >= pocket.health,
    command: { type: 'fight', weapons, bothBarrels },
  }));
}

function groundChoices(pocket: Pocket): Choice[] {
  const cost = mustDismount(pocket) ? ' · a card to dismount' : '';
  return pocket.visit.ground.flatMap((piece, index): Choice[] => {
    const { name, kind, text } = itemOf(pocket, piece);
    const take = (detail: string, dropping?: number): Choice => ({
      name: `Take the ${name}`,
      detail: detail + cost,
      working: text,
      command: { type: 'take', index, dropping },
    });
    const takings = fits(pocket, piece)
      ? [take('There is room')]
      : pocket.gear.flatMap((held, at) =>
          fits(pocket, piece, at) ? [take(`Drop the ${itemOf(pocket, held).name}`, at)] : [],
        );
    if (kind !== 'food') return takings;
    return [
      { name: `Eat the ${name}`, detail: text + cost, command: { type: 'eat', from: 'ground', index } },
      ...takings,
    ];
  });
}

function freeChoices(pocket: Pocket): Choice[] {
  const choices: Choice[] = [];
  const offer = offerHere(pocket);
  if (offer) {
    const detail = offer.cost === 'an event' ? 'Face a second event' : `Costs ${offer.cost}`;
    choices.push({ name: offer.name, detail, command: { type: 'use-tile' } });
  }
  if (whyNoRest(pocket) === null)
    choices.push({
      name: 'Recuperate',
      detail: `+${restHealth(pocket)} health for a card`,
      command: { type: 'recuperate' },
    });
  return [...choices, ...groundChoices(pocket)];
}

function offeredChoices(pocket: Pocket): Choice[] {
  const { phase } = pocket;
  if (phase.kind === 'fight') return fightChoices(pocket, phase);
  if (phase.kind === 'galloping')
    return [{ name: 'Rein in', detail: 'Stop here and face an event', command: { type: 'rein-in' } }];
  if (phase.kind !== 'item') return phase.kind === 'free' ? freeChoices(pocket) : [];
  return [
    { name: 'Search', detail: 'Spend a card and find its item', command: { type: 'search' } },
    { name: 'Leave it', detail: 'Save the time', command: { type: 'pass' } },
  ];
}

const NOON_WARNING = { detail: 'No card is left: you lose', isFatal: true };

/** Everything on offer but going somewhere and placing a tile. */
export function choicesIn(pocket: Pocket): Choice[] {
  return offeredChoices(pocket).map((choice) =>
    bringsNoon(pocket, choice.command) ? { ...choice, ...NOON_WARNING } : choice,
  );
}

export function placingDetail(pocket: Pocket): Pick<Choice, 'detail' | 'isFatal'> {
  return isTooLateToTravel(pocket) ? NOON_WARNING : { detail: 'and step onto it' };
}

/** A heading and a line for the prompt. */
export function situation(pocket: Pocket): [string, string] {
  const { phase, rules } = pocket;
  if (phase.kind === 'fight')
    return [
      `${enemyNames(rules, phase)}!`,
      `Attack ${enemyAttack(rules, phase)}. Choose a weapon, or skedaddle.`,
    ];
  if (phase.kind === 'item') return ['An item', 'Something here may be worth a look.'];
  if (phase.kind === 'galloping') return ['At a gallop', 'Choose the road to the second tile.'];
  if (phase.kind === 'placing') {
    const { name, text } = lookUp(rules.tiles, phase.tileId);
    return [name, text || 'Turn the tile as you like, then place it.'];
  }
  const { name, text } = tileHere(pocket);
  const lying = pocket.visit.ground.map((piece) => itemOf(pocket, piece)).at(-1);
  return [name, lying ? `${lying.name}, lost if you leave: ${lying.text}` : text || 'Choose a road.'];
}

export function roadCost(pocket: Pocket): string | null {
  if (pocket.phase.kind === 'fight') return harm(pocket, partingShot(pocket, pocket.phase));
  return isTooLateToTravel(pocket) ? 'you lose' : null;
}
