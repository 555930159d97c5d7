import { listed } from '../../../words';
import { sumOf } from '../../../numbers';
import { attacksAgainst, partingShot } from './attack';
import { cardsUntilNoon } from './clock';
import { type Advice, adviseOnGear, exposure } from './computer-gear';
import { restHealth, whyNoRest } from './recuperate';
import { here, openRoads, type Placement, placements, tileHere } from './roads';
import { type Route, routeTo } from './route';
import { lookUp, type Offer, type Region } from './rules';
import { has } from './sheriff';
import { offerHere } from './special-tiles';
import type { Encounter, Placing, Pocket } from './state';
import { canBurst, exitsNow } from './travel';

// The computer counts the face-down cards and tiles, and never looks at them.

/** Exploring a tile costs its event, and now and then a step back. */
const CARDS_A_NEW_TILE = 1.25;
/** Above this `exposure`, a better weapon is worth a card. */
const POORLY_ARMED = 3;

function tileOffering(state: Pocket, offer: Offer): string | undefined {
  return state.map.find(({ id }) => lookUp(state.rules.tiles, id).offer === offer)?.id;
}

function nextLeg(state: Pocket): (Route & { aim: string }) | null {
  const toward = (id: string, aim: string): ReturnType<typeof nextLeg> => {
    // Someone who fled onto the tile has to step off it and come back.
    const route =
      routeTo(state, (exit) => exit.kind === 'known' && exit.to.id === id) ?? routeTo(state, () => true);
    return route && { ...route, aim };
  };
  const explore = (region: Region, aim: string): ReturnType<typeof nextLeg> => {
    const route = routeTo(state, (exit, from) => exit.kind !== 'known' && from.region === region);
    return route && { ...route, aim };
  };
  if (!state.dynamite) {
    const supply = tileOffering(state, 'dynamite');
    return supply ? toward(supply, 'to fetch the dynamite') : explore('town', 'to look for the dynamite');
  }
  if (!state.map.some(({ gate }) => gate)) return explore('town', 'to look for the way out of town');
  const mine = tileOffering(state, 'blast');
  return mine ? toward(mine, 'to reach the mine') : explore('country', 'to look for the mine');
}

/** The cards until noon, less what the job will probably take. */
function cardsToSpare(state: Pocket): number {
  const { town, country } = state.stacks;
  const unfound = [tileOffering(state, 'dynamite'), tileOffering(state, 'shoe')].filter((id) => !id).length;
  const townTiles = ((town.length + 1) * unfound) / (unfound + 1);
  const countryTiles = tileOffering(state, 'blast') ? 0 : (country.length + 1) / 2;
  const walk = state.dynamite && offerHere(state)?.kind === 'blast' ? 0 : (nextLeg(state)?.steps ?? 0);
  const errands = (state.dynamite ? 1 : 2) + (unfound > 0 ? 2 : 0);
  return cardsUntilNoon(state) - (townTiles + countryTiles) * CARDS_A_NEW_TILE - walk - errands;
}

function advisePlacing(state: Pocket, placing: Placing): Advice | null {
  const score = ({ tile }: Placement): number => {
    const map = [...state.map, tile];
    const everywhere = sumOf(map, (placed) => openRoads(map, placed).length);
    return 10 * openRoads(map, tile).length + everywhere;
  };
  const [best] = placements(state, placing).sort((one, other) => score(other) - score(one));
  if (!best) return null;
  const { roads, gate } = best.tile;
  return {
    command: { type: 'place', quarterTurns: best.quarterTurns },
    text: `Lay it with ${gate ? `its arrow ${gate}` : `roads ${listed(roads)}`}: no way leaves more roads open.`,
  };
}

function adviseFight(state: Pocket, encounter: Encounter): Advice | null {
  const [best] = attacksAgainst(state, encounter);
  if (!best) return null;
  const exits = exitsNow(state);
  const onward = nextLeg(state)?.side;
  const escape = exits.find(({ side }) => side === onward) ?? exits[0];
  const flightCost = partingShot(state, encounter);
  const { errand } = state.visit;
  const isWanted = errand === 'blast' || errand === 'dynamite';
  // Running back costs a card or two, and a card is worth a rest.
  const setback = isWanted ? Infinity : escape?.side === onward && !tileHere(state).offer ? 0 : 2;
  const isFatal = best.damage >= state.health;
  if (escape && flightCost < state.health && (isFatal || best.damage > flightCost + setback)) {
    return {
      command: { type: 'skedaddle', side: escape.side },
      text: `Skedaddle ${escape.side}: fighting would ${isFatal ? 'kill you' : `cost ${best.damage} health`}.`,
    };
  }
  return {
    command: { type: 'fight', weapons: best.weapons, bothBarrels: best.bothBarrels },
    text: `Fight with the ${best.name}: ${best.damage === 0 ? 'you come through unhurt' : 'nothing you carry does better'}.`,
  };
}

function wantsWeapon(state: Pocket, spare: number): boolean {
  return spare >= 2 && state.visit.errand !== 'blast' && exposure(state, state.gear) > POORLY_ARMED;
}

function adviseHealing(state: Pocket, spare: number): Advice | null {
  const wounds = state.rules.settings.mostHealth - state.health;
  const isWorthACard = spare >= 1 ? state.health <= 4 || spare >= 6 : state.health <= 2 && spare > -2;
  if (!isWorthACard || cardsUntilNoon(state) < 2) return null;
  if (offerHere(state)?.kind === 'doctor' && wounds > restHealth(state))
    return { command: { type: 'use-tile' }, text: 'See the doctor: no card buys more health.' };
  if (whyNoRest(state) || wounds < state.rules.settings.restHealth) return null;
  return { command: { type: 'recuperate' }, text: 'Recuperate: you need the health more than the time.' };
}

function adviseOffer(state: Pocket, spare: number): Advice | null {
  const offer = offerHere(state);
  if (!offer) return null;
  const because = (why: string): Advice => ({
    command: { type: 'use-tile' },
    text: `${offer.name}: ${why}.`,
  });
  if (offer.kind === 'blast' || offer.kind === 'dynamite') return because('there is no winning without it');
  if (offer.cost === 'nothing') return because('it costs you nothing');
  if ((offer.kind === 'office' || offer.kind === 'search') && wantsWeapon(state, spare))
    return because('you could use a better weapon');
  if (offer.kind === 'horse' && has(state, 'horseman')) return because('a Horseman makes up the time');
  return null;
}

function adviseMove(state: Pocket): Advice | null {
  const leg = nextLeg(state);
  if (!leg) return null;
  const burst =
    canBurst(state) &&
    exitsNow(state, true).some(({ side, kind }) => side === leg.side && (kind !== 'known' || leg.steps > 1));
  return {
    command: { type: 'move', side: leg.side, burst },
    text: `${burst ? 'Gallop' : 'Go'} ${leg.side} ${leg.aim}.`,
  };
}

function adviseGallop(state: Pocket): Advice {
  const leg = nextLeg(state);
  const isThere = tileHere(state).offer === 'blast' && state.dynamite;
  if (isThere || !leg || leg.side === here(state).gate)
    return { command: { type: 'rein-in' }, text: 'Rein in: galloping on would not help.' };
  return { command: { type: 'move', side: leg.side }, text: `Gallop on ${leg.side} ${leg.aim}.` };
}

/** What the computer would do, and why. Null once the game is over. */
export function advise(state: Pocket): Advice | null {
  const { phase } = state;
  switch (phase.kind) {
    case 'placing':
      return advisePlacing(state, phase);
    case 'fight':
      return adviseFight(state, phase);
    case 'galloping':
      return adviseGallop(state);
    case 'item':
      return wantsWeapon(state, cardsToSpare(state))
        ? { command: { type: 'search' }, text: 'Search: you could use a better weapon.' }
        : { command: { type: 'pass' }, text: 'Leave it: the time is worth more.' };
    case 'free': {
      const spare = cardsToSpare(state);
      return (
        adviseOnGear(state, spare) ??
        adviseHealing(state, spare) ??
        adviseOffer(state, spare) ??
        adviseMove(state)
      );
    }
    default:
      return null;
  }
}
