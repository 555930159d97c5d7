import { piecesFor } from '../../games/skedaddle/scenario/marker-links';
import type { Battle } from '../../games/skedaddle/state/battle-state';
import { markedObjectives } from '../../games/skedaddle/state/scenario-state';
import { sumOf } from '../../numbers';
import { shortened } from '../../words';
import { html, type Html } from '../pages/html';
import { drawing, emblem } from '../pages/ornaments';
import type { Fielded } from './fielded';
import { masthead } from './masthead';
import { sideMark } from './side-marks';

const SIZE_POINTS = 57;
const COLUMNS = 9;
const ROWS = 11;
const MOST_OF_A_KIND = 3 * COLUMNS;
const OF_EACH_NAME = 3;
const LONGEST_NAME = 24;
const LONG_NAME = 10;

const icon = (path: string, className = ''): Html => drawing(className, html`<path d="${path}" />`);

const ICONS = {
  wound: icon('M32 6C26 20 15 29 15 41a17 17 0 0 0 34 0C49 29 38 20 32 6z', 'solid red'),
  shock: icon('M38 4 14 36h15l-5 24 26-34H34z', 'solid'),
  hidden: icon('M4 32c14-21 42-21 56 0-14 21-42 21-56 0zM32 24a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM10 56 54 8'),
  empty: icon('M22 52V26c0-10 5-17 10-21 5 4 10 11 10 21v26zM22 27h20M19 58h26'),
  jam: icon('M14 14l36 36M50 14 14 50', 'heavy'),
  deputy: emblem('lawman'),
  horse: emblem('neutral'),
  snake: icon('M8 54h34c14 0 14-15 0-15H22c-13 0-13-15 0-15h14c6 0 8-4 8-8a6 5 0 1 1 6 1M55 9l5-4'),
  dynamite: icon('M8 47l30-26 9 10-30 26zM43 26c6-4 2-10 8-13M52 3v4M60 12h-4M58 6l-3 3'),
  hold: icon('M16 58V6M16 9h36l-9 12 9 12H16'),
  loot: icon('M24 19 19 7h26l-5 12zM24 19C6 35 6 58 32 58s26-23 8-39M38 33c-12-6-17 4-6 6s6 12-6 6M32 27v24'),
  wreck: icon('M10 57V27L32 8l22 19v30zM35 12l-7 15 9 8-8 11 4 11'),
  turn: icon('M16 6h32M16 58h32M20 6c0 28 24 24 24 52M44 6c0 28-24 24-24 52'),
  named: icon(
    'M32 58C22 44 14 35 14 24a18 18 0 0 1 36 0c0 11-8 20-18 34zM32 18a6 6 0 1 0 0 12 6 6 0 0 0 0-12z',
  ),
};

interface Marker {
  name: string;
  picture: Html | null;
  count: number;
}

function objectiveMarkers(battle: Battle): Marker[] {
  const objectives = battle.scenario ? markedObjectives(battle.scenario.terms) : [];
  const countOf = (objective: (typeof objectives)[number]): number =>
    piecesFor(battle, objective).length || objective.spots.length;
  const places = sumOf(
    objectives.filter(({ kind }) => kind === 'hold'),
    countOf,
  );
  return [
    ...objectives.map((objective) => ({
      name: objective.name,
      picture: ICONS[objective.kind],
      count: countOf(objective),
    })),
    ...battle.sides.map((side) => ({ name: 'Held', picture: sideMark(battle, side), count: places })),
  ];
}

/** Those that an effect can leave, and those that the players have named. */
function namedMarkers({ rules, scenario, statusMarkers = [] }: Battle): Marker[] {
  const left = [...rules.specialCards, ...rules.traits, ...rules.weapons, scenario?.terms]
    .flatMap((entry) => entry?.effects ?? [])
    .flatMap((effect) => effect.do)
    .filter((change) => change.kind === 'marker');
  return [...new Set([...left, ...statusMarkers].map(({ name }) => name))].map((name) => ({
    name,
    picture: ICONS.named,
    count: OF_EACH_NAME,
  }));
}

/** Enough for everyone to be wounded at once, and fewer of what passes quickly. */
function markersFor(battle: Battle, fielded: readonly Fielded[]): Marker[] {
  const characters = fielded.flatMap(({ posse }) => posse.characters);
  const oneIn = (figures: number): number => Math.ceil(characters.length / figures);
  return [
    { name: 'Wound', picture: ICONS.wound, count: sumOf(characters, ({ wounds }) => wounds - 1) },
    { name: 'Shocked', picture: ICONS.shock, count: oneIn(1.5) },
    { name: 'Hidden', picture: ICONS.hidden, count: oneIn(1.5) },
    { name: 'Empty', picture: ICONS.empty, count: oneIn(1.5) },
    { name: 'Jammed', picture: ICONS.jam, count: oneIn(3) },
    { name: 'Deputy', picture: ICONS.deputy, count: oneIn(4) },
    { name: 'Dynamite', picture: ICONS.dynamite, count: 2 },
    { name: 'Snake', picture: ICONS.snake, count: battle.snakes.length + 2 },
    { name: 'Horse', picture: ICONS.horse, count: battle.horses.length + 1 },
    { name: 'Turn', picture: ICONS.turn, count: 1 },
    ...objectiveMarkers(battle),
    ...namedMarkers(battle),
  ];
}

function counter({ name, picture }: Omit<Marker, 'count'>): Html {
  return html`<li class="${name.length > LONG_NAME && 'long'}">
    <div>${picture}<bdi>${shortened(name, LONGEST_NAME)}</bdi></div>
  </li>`;
}

/** Blanks to write on fill the last row. */
export function markerSheets(battle: Battle, fielded: readonly Fielded[]): Html[] {
  const counters = markersFor(battle, fielded).flatMap((marker) =>
    Array<Html>(Math.min(marker.count, MOST_OF_A_KIND)).fill(counter(marker)),
  );
  while (counters.length % COLUMNS > 0) counters.push(counter({ name: '', picture: null }));
  const perSheet = COLUMNS * ROWS;
  return Array.from(
    { length: Math.ceil(counters.length / perSheet) },
    (_, sheet) =>
      html`<section class="markers">
        ${masthead(emblem('lawman'), 'Markers', 'Paste to card, and cut along the straight lines.')}
        <ul>
          ${counters.slice(sheet * perSheet, (sheet + 1) * perSheet)}
        </ul>
      </section>`,
  );
}

export const MARKER_CSS = `
.markers ul { display: grid; grid-template-columns: repeat(${COLUMNS}, ${SIZE_POINTS}pt); grid-auto-rows: ${SIZE_POINTS}pt; justify-content: center; margin: 14pt 0 0; padding: 0; list-style: none; break-inside: avoid; }
.markers li { padding: 2pt; outline: 0.4pt solid var(--line); outline-offset: -0.2pt; }
.markers li > div { display: flex; flex-direction: column; align-items: center; justify-content: center; gap: 1pt; height: 100%; padding: 0 4pt 3pt; overflow: hidden; border: 1.2pt solid var(--ink); border-radius: 50%; font-size: 7.5pt; font-weight: 700; line-height: 1; text-align: center; }
.markers li.long > div { padding-inline: 6pt; font-size: 6pt; }
.markers li svg.drawing, .markers li .side-mark { flex: none; width: 25pt; height: 25pt; }
.markers li.long svg.drawing { width: 17pt; height: 17pt; }
.markers li .drawing { color: var(--ink); stroke-width: 3.5; }
.markers li .emblem { stroke-width: 2.5; }
.markers li .solid { fill: currentColor; }
.markers li .heavy { stroke-width: 11; }
.markers li .red { color: var(--ink-red); }`;
