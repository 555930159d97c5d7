import { characterOfType } from '../../games/skedaddle/posse/recruiting';
import type { Battle, Side } from '../../games/skedaddle/state/battle-state';
import type { Character } from '../../games/skedaddle/state/character';
import { findNamed } from '../../reading/names';
import { isLive } from '../../games/skedaddle/turn/activation-cards';
import { activationCard, jokerCard } from '../pages/activation-deck';
import type { TwoSidedCard } from '../pages/card-sheets';
import { html, type Html } from '../pages/html';
import { emblem } from '../pages/ornaments';
import { cardBack } from './card-back';
import { type Fielded, sidePosse } from './fielded';
import { markedName, sideMark } from './side-marks';
import { deckOf } from './special-cards';

/** One back for every side, or the top card would say whose turn is next. */
const BACK = cardBack(emblem('neutral'), 'Draw!', 'Activation deck');

function facesOf(battle: Battle, { side, kind, name, figures, posse }: Fielded): Html[] {
  const note = { side: null, player: name, reinforcements: 'Shuffle in on arrival' }[kind];
  const owner = html`<span class="owner one-line">${markedName(battle, side)}</span
    >${note && html`<b class="owner one-line"><bdi>${note}</bdi></b>`}`;
  const everyCopy = [...Array(battle.rules.settings.cardsPerCharacter.value).keys()];
  return posse.characters.flatMap((character, index) => {
    const figure = figures[index];
    const copies = figure
      ? battle.cards.filter(({ figureId }) => figureId === figure.id).map(({ copy }) => copy)
      : everyCopy;
    return copies.map((copy) => activationCard(posse, character, copy, owner));
  });
}

/** For whoever the side's special cards can bring on. */
function recruitFaces(battle: Battle, side: Side): Html[] {
  const { rules } = battle;
  const recruits = deckOf(rules, side).flatMap(({ effect, copies }) => {
    const type = effect.kind === 'recruit' && findNamed(rules.characterTypes, effect.characterType);
    return type ? Array<Character>(copies).fill(characterOfType(rules, type)) : [];
  });
  const posse = sidePosse(battle, side, recruits, {});
  return facesOf(battle, { side, kind: 'reinforcements', name: side.name, figures: [], posse });
}

/** The battle's own deck, side by side and never in the order of its draw pile. */
export function activationCards(battle: Battle, fielded: readonly Fielded[]): TwoSidedCard[] {
  const faces = battle.sides.flatMap((side) => {
    const joker = jokerCard(sidePosse(battle, side, [], {}), sideMark(battle, side));
    const jokers = battle.cards.filter(
      (card) => card.sideId === side.id && card.figureId === null && isLive(battle, card),
    );
    return [
      ...fielded.filter((group) => group.side === side).flatMap((group) => facesOf(battle, group)),
      ...jokers.map(() => joker),
      ...recruitFaces(battle, side),
    ];
  });
  return faces.map((face) => ({ face, back: BACK }));
}

export const OWNER_CSS = `
.owner { display: block; color: var(--ink); font-size: 10pt; }`;
