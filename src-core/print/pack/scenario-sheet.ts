import {
  endingText,
  objectiveText,
  reinforcementText,
  smallPrint,
} from '../../games/skedaddle/scenario/words';
import { allianceOf } from '../../games/skedaddle/state/alliances';
import { playersOf } from '../../games/skedaddle/state/players';
import type { Battle, Side } from '../../games/skedaddle/state/battle-state';
import { effectSentence } from '../../games/skedaddle/state/effect-sentence';
import {
  hasAttackers,
  hasNamedFigures,
  roleOf,
  type Terms,
} from '../../games/skedaddle/state/scenario-state';
import type { Units } from '../../geometry/units';
import { listed } from '../../words';
import { type Content, html, type Html } from '../pages/html';
import { emblem } from '../pages/ornaments';
import { masthead } from './masthead';
import { markedName } from './side-marks';

const OPEN_ENDED_TURNS = 8;
const TURNS_TO_A_TABLE = 12;
const ORIGINS = { published: 'A published scenario', house: 'A house scenario', yours: 'Your own scenario' };

function part(heading: string, lines: readonly Content[]): Content {
  return (
    lines.length > 0 &&
    html`<h2>${heading}</h2>
      <ul>
        ${lines.map((line) => html`<li>${line}</li>`)}
      </ul>`
  );
}

/** It never gives a side's edge, which may be a raider's secret. */
function sideLine(battle: Battle, side: Side): Html {
  const { scenario, figures } = battle;
  const named =
    scenario &&
    hasNamedFigures(scenario.terms) &&
    figures.find(({ id }) => id === scenario.namedIds[side.id]);
  const own = playersOf(battle, side.id);
  const allies = allianceOf(battle, side.id).filter((other) => other !== side);
  const facts = [
    scenario && hasAttackers(scenario.terms) && `The ${roleOf(battle, scenario, side.id)}.`,
    own.length > 0 && `Played by ${listed(own.map(({ name }) => name))}.`,
    allies.length > 0 && `Allied with ${listed(allies.map(({ name }) => name))}.`,
    named && `Named figure: ${named.name}.`,
  ];
  return html`<b>${markedName(battle, side)}.</b> ${facts.filter(Boolean).join(' ')}`;
}

/** A box for each side in each turn. Its top row is the turn marker's track. */
function scoreTables(battle: Battle, turnCount: number): Html[] {
  const turns = Array.from({ length: turnCount }, (_, index) => index + 1);
  return Array.from({ length: Math.ceil(turnCount / TURNS_TO_A_TABLE) }, (_, index) => {
    const own = turns.slice(index * TURNS_TO_A_TABLE, (index + 1) * TURNS_TO_A_TABLE);
    return html`<table>
      <tr>
        <th>Turn</th>
        ${own.map((turn) => html`<td>${turn}</td>`)}
        <td class="sum">Total</td>
      </tr>
      ${battle.sides.map(
        (side) =>
          html`<tr>
            <th class="one-line">${markedName(battle, side)}</th>
            ${own.map(() => html`<td></td>`)}
            <td class="sum"></td>
          </tr>`,
      )}
    </table>`;
  });
}

function termsParts(terms: Terms, units: Units): Content {
  const { effects = [], reinforcements = [], objectives } = terms;
  return [
    html`<h2>Objectives</h2>`,
    objectives.map(
      (objective) =>
        html`<p class="goal"><b>${objective.points}</b><span>${objectiveText(terms, objective)}</span></p>`,
    ),
    part(
      'Events',
      effects.map((effect) => effectSentence(effect, 'scenario', units)),
    ),
    part(
      'Reinforcements',
      reinforcements.map(
        (force) => html`<b><bdi>${force.name}</bdi>.</b> ${reinforcementText(terms, force)}`,
      ),
    ),
    part(
      'How it is played',
      smallPrint(terms, units).filter((sentence) => sentence !== endingText(terms)),
    ),
    part('How it ends', [
      `${endingText(terms)} The most points win.`,
      'A side that drives off every enemy wins outright, unless one of theirs got away.',
    ]),
  ];
}

export function scenarioSheet(battle: Battle, units: Units): Html {
  const terms = battle.scenario?.terms;
  const limit =
    terms?.turnLimit &&
    html`<p class="caps">Turn limit</p>
      <b>${terms.turnLimit}</b>`;
  const origin = terms ? ORIGINS[terms.mark] : 'A gunfight';
  const under = html`${origin} for Shoot N’
  Skedaddle${terms && terms.name !== battle.title && html` · <bdi>${battle.title}</bdi>`}`;
  return html`<section class="leaf scenario">
    ${masthead(emblem('outlaw'), terms?.name ?? battle.title, under, limit)}
    ${terms?.briefing && html`<p class="story as-typed">${terms.briefing}</p>`}
    ${part(
      'Sides',
      battle.sides.map((side) => sideLine(battle, side)),
    )}
    ${terms ? termsParts(terms, units) : part('How it ends', ['There is no turn limit. The last side with anyone left wins.'])}
    <h2>${terms ? 'Score' : 'Losses'}</h2>
    ${scoreTables(battle, terms?.turnLimit ?? OPEN_ENDED_TURNS)}
  </section>`;
}

export const SCENARIO_CSS = `
.scenario { font-size: 10.5pt; }
.scenario .story { margin-top: 12pt; padding: 9pt 12pt; border-radius: 3pt; background: #f6eedd; font-size: 11.5pt; }
.scenario ul { margin: 0; padding: 0; list-style: none; }
.scenario li { margin-top: 2.5pt; break-inside: avoid; }
.goal { display: flex; align-items: center; gap: 8pt; margin-top: 4pt; break-inside: avoid; }
.goal b { flex: none; width: 24pt; height: 24pt; border: 1pt solid; border-radius: 50%; font: 11pt/22pt var(--font-display); text-align: center; }
.scenario table { width: 100%; margin-top: 7pt; border-collapse: collapse; table-layout: fixed; break-inside: avoid; }
.scenario th, .scenario td { height: 23pt; border: 0.5pt solid var(--ink-soft); text-align: center; }
.scenario th { width: 120pt; padding: 0 6pt; text-align: left; }
.scenario tr:first-child { background: #f6eedd; font-weight: 700; }
.scenario .sum { width: 50pt; border-left: 1.5pt solid var(--ink); }`;
