import { faceOf } from '../../games/skedaddle/turn/activation-cards';
import { FACE_WIDTH_POINTS } from './card-sheets';
import { type Content, html, type Html } from './html';
import { displayName, emblem, portrait } from './ornaments';
import type { PrintedCharacter, PrintedPosse } from './printed-posse';

const NAME_BOX = { widthPoints: FACE_WIDTH_POINTS, heightPoints: 42, largestPoints: 18 };

interface Face {
  colour: string;
  index: string;
  picture: Html;
  name: string;
  captions: Content[];
}

function playingCard({ colour, index, picture, name, captions }: Face): Html {
  const corner = (className: Content): Html => html`<h2 class="index ${colour} ${className}">${index}</h2>`;
  return html`<div class="activation">
    ${corner(null)}
    <div class="picture ${colour}">${picture}</div>
    ${displayName(name, NAME_BOX)} ${captions.map((caption) => html`<p class="soft one-line">${caption}</p>`)}
    ${corner('turned')}
  </div>`;
}

/** One of a character's cards. `owner` is the line under its name. */
export function activationCard(
  { roster, rules, cardColour }: PrintedPosse,
  character: PrintedCharacter,
  copy: number,
  owner: Content = roster.name,
): Html {
  const { card, entry, portraitUrl } = character;
  const copies = rules.settings.cardsPerCharacter.value;
  const index = card ? faceOf(card, copy) : '';
  const pip = card ? html`<span class="pip">${index.slice(-1)}</span>` : emblem(roster.allegiance);
  return playingCard({
    colour: card?.colour ?? cardColour,
    index,
    picture: portraitUrl ? portrait(character) : pip,
    name: entry.name,
    captions: [owner, `Card ${copy + 1} of ${copies}`],
  });
}

export function jokerCard({ roster, cardColour }: PrintedPosse, mark?: Html): Html {
  return playingCard({
    colour: cardColour,
    index: 'Joker',
    picture: emblem(roster.allegiance),
    name: roster.name,
    captions: [html`${mark} Draw a special card`],
  });
}

/** This side's share of the activation deck. The dead and the laid up have no cards, as in a battle. */
export function activationDeck(posse: PrintedPosse): Html[] {
  const { cardsPerCharacter, jokersPerSide } = posse.rules.settings;
  const cardsOf = (character: PrintedCharacter): Html[] =>
    Array.from({ length: cardsPerCharacter.value }, (_, copy) => activationCard(posse, character, copy));
  return [
    ...posse.characters.filter(({ absence }) => !absence).flatMap(cardsOf),
    ...Array<Html>(jokersPerSide.value).fill(jokerCard(posse)),
  ];
}

export const ACTIVATION_CARD_CSS = `
.activation { font-size: 8pt; text-align: center; }
.activation .index { height: 26pt; padding-left: 2pt; font-size: 22pt; text-align: left; font-variant-emoji: text; }
.activation .turned { rotate: 180deg; }
.card > .activation > .picture { position: relative; flex: 1; margin: 2pt 0 5pt; container-type: size; }
.picture > * { position: absolute; inset: 0; width: 100cqmin; height: 100cqmin; margin: auto; }
.picture .portrait { border: 2.25pt double; border-radius: 50%; }
.picture .emblem { color: inherit; stroke-width: 1; }
.pip { display: grid; place-content: center; border: 2.25pt double; border-radius: 50%; font-size: 72cqmin; line-height: 1; font-variant-emoji: text; }
`;
