import seedrandom from 'seedrandom';
import { expect, it } from 'vitest';
import { FACE_DOWN } from '../../../src-core/engine/seats';
import { applyFittingPatches } from '../../../src-core/engine/patches';
import { skedaddle } from '../../../src-core/games/skedaddle/game';
import { openGround } from '../../../src-core/games/skedaddle/rules/ready-town';
import { ALLEGIANCES } from '../../../src-core/games/skedaddle/state/character';
import { handOf, handsOf } from '../../../src-core/games/skedaddle/state/hands';
import { createBattle } from '../../../src-core/games/skedaddle/turn/setup';
import { ANSWER_CARDS, cardWith } from '../games/skedaddle/answer-cards';
import { houseRules, sheetOf } from '../games/skedaddle/scene';
import { Hall, type Phone } from './hall';
import { tap } from './thumb';

const SEED = 'the-secret-seed';

/** Every card is one of a kind, and its name says whose deck it is in, so any mention of it can be found. */
const specialCards = ALLEGIANCES.flatMap((allegiance) =>
  Array.from({ length: 12 }, (_, index) => ({
    ...(ANSWER_CARDS[index % 4] ?? cardWith('Blank')),
    id: `Q${allegiance}${index}Q`,
    name: `Q${allegiance}${index}Q`,
    decks: [allegiance],
    copies: 1,
  })),
);
const CATALOGUE = JSON.stringify(specialCards);
const cardsIn = (text: string): string[] => text.replace(CATALOGUE, '').match(/Q[a-z]+\d+Q/g) ?? [];

function battleOf(seed: string, dice, handsPerPlayer: boolean) {
  const players = [['Ann', 'Bob'], ['Cat', 'Dan'], []];
  const sides = ALLEGIANCES.map((allegiance, index) => ({
    name: `Side ${index}`,
    allegiance,
    players: players[index],
    posse: ['Deputy', 'Bandit'].map((type) => ({ ...sheetOf(type), name: `${type} ${index}` })),
  }));
  const setup = {
    title: 'Secrets',
    seed: SEED + seed,
    layout: openGround(12, 12),
    sides,
    dice,
    handsPerPlayer,
  };
  return createBattle({ ...houseRules, specialCards }, setup);
}

const isSorted = (ids: string[]) => ids.join() === ids.toSorted().join();

/** Reads all that was sent to one phone, as someone listening in would, and lists what it should not have learnt. */
function eavesdropper(hall: Hall, phone: Phone, played: Set<string>) {
  const held = new Set<string>();
  let scene;
  return (): string[] => {
    const { state, pendingQuestion } = hall.match;
    const { seatId } = phone.client;
    const own = seatId === null ? undefined : handOf(state, seatId);
    for (const battle of own ? [state, pendingQuestion?.stateSoFar ?? state] : [])
      for (const card of cardsIn(handOf(battle, seatId).cards.join())) held.add(card);
    const isNews = (card: string) => !played.has(card) && !held.has(card);

    return phone.heard.splice(0).flatMap((text) => {
      const message = JSON.parse(text);
      scene = message.scene ?? applyFittingPatches(scene, message.patches ?? []);
      const found = text.includes(SEED) ? ['the seed'] : [];
      found.push(...cardsIn(text).filter((card) => isNews(card) && !card.includes(own?.side.allegiance)));
      const { view } = scene;
      if (!view) return found;
      if (view.chance.counter !== 0) found.push('the count of rolls');
      if (![view.deck, ...view.sides.map(({ specials }) => specials)].every(({ draw }) => isSorted(draw)))
        found.push('a draw order');
      if (handsOf(view).some(({ id, cards }) => id !== own?.id && cards.some((card) => card !== FACE_DOWN)))
        found.push('a hand');
      // A side's own deck is listed, sorted, and must still list a team-mate's cards. Nothing else may name one.
      const deck = view.sides.find(({ id }) => id === own?.side.id)?.specials.draw ?? [];
      const rest = JSON.stringify({ ...scene, view: { ...view, rules: null } });
      const named = cardsIn(rest.replace(JSON.stringify(deck), ''));
      found.push(...named.filter(isNews));
      const listed = cardsIn(deck.join());
      const unseen = specialCards.filter(({ id, decks }) => decks[0] === own?.side.allegiance && isNews(id));
      if (unseen.some(({ id }) => !listed.includes(id))) found.push('a card missing from the deck');
      return found;
    });
  };
}

/** Tries to play a card from another's hand, and then one from that deck. The two refusals must not differ. */
async function fish(hall: Hall, phone: Phone, pick): Promise<string[]> {
  const own = handOf(hall.match.state, phone.client.seatId);
  const { side, cards } = pick(handsOf(hall.match.state).filter(({ id }) => id !== own.id));
  const [sideId, guesses] = [pick([side.id, own.side.id]), [pick(cards), pick(side.specials.draw)]];
  if (guesses.includes(undefined)) return [];
  const reasons = [];
  for (const cardId of guesses) {
    await phone.client.run({ type: 'play-special', sideId, cardId });
    // The phone learns nothing from hearing its own guess again.
    const unsaid = (text?: string) => text?.replaceAll(cardsIn(cardId)[0], 'the guess');
    reasons.push(unsaid(phone.reason));
    phone.heard.push(unsaid(phone.heard.pop()));
  }
  return reasons[0] !== undefined && reasons[0] === reasons[1] ? [] : ['a telling refusal'];
}

async function playOut(hall: Hall, seed: string, mostTaps = 1500) {
  const random = seedrandom(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const seated = hall.room.seats.map(({ id }) => hall.seat(id));
  const played = new Set<string>();
  const ears = [...seated, hall.join('watcher'), hall.join()].map((one) => eavesdropper(hall, one, played));
  const seen = { leaks: [], refusals: 0, answers: 0, undos: 0 };
  const listen = () => seen.leaks.push(...ears.flatMap((ear) => ear()));
  listen();
  for (const { id } of hall.match.state.sides.flatMap((side) => [side, side, side, side])) {
    hall.host({ type: 'draw-special', sideId: id });
    listen();
  }
  for (let taps = 0; taps < mostTaps && !hall.match.state.result; taps++) {
    const [phone, whim] = [pick(seated), random()];
    if (whim < 0.01) {
      hall.host(() => hall.match.undo());
      seen.undos++;
    } else if (whim < 0.02) phone.connect();
    else if (whim < 0.06) {
      seen.leaks.push(...(await fish(hall, phone, pick)));
    } else {
      const wasAsked = hall.match.pendingQuestion !== null;
      const tapped = [phone, ...seated].reduce((found, { client }) => found ?? tap(client, random), null);
      if (tapped && !(await tapped.done)) seen.refusals++;
      else if (tapped?.plays) {
        played.add(tapped.plays);
        if (wasAsked) seen.answers++;
      }
    }
    listen();
  }
  return seen;
}

it.each([
  ['app', true],
  ['real', true],
  ['app', false],
])('sends no other hand, draw order or seed in a whole battle: %s dice, own hands %s', async (dice, own) => {
  const hall = new Hall(battleOf('one', dice, own));
  const { leaks, refusals, answers, undos } = await playOut(hall, `${dice} ${own}`);
  expect([...new Set(leaks)]).toEqual([]);
  expect(hall.match.state.result).not.toBeNull();
  expect(Math.min(refusals, answers, undos)).toBeGreaterThan(0);
});

it('would find them if they were sent', async () => {
  const hall = new Hall(battleOf('one', 'app', true), { ...skedaddle, view: (battle) => battle });
  const { leaks } = await playOut(hall, 'leaky', 0);
  const kinds = ['the seed', 'a draw order', 'a hand', 'a card missing from the deck', 'Qoutlaw0Q'];
  expect(leaks).toEqual(expect.arrayContaining(kinds));
});
