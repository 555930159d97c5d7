import { endingText, objectiveText } from '../../games/skedaddle/scenario/words';
import type { Battle } from '../../games/skedaddle/state/battle-state';
import { hasAttackers, roleOf } from '../../games/skedaddle/state/scenario-state';
import { counted, shortened } from '../../words';
import { html, type Html } from '../pages/html';
import { emblem } from '../pages/ornaments';
import { rosterSection } from '../pages/roster-section';
import type { Fielded } from './fielded';
import { masthead } from './masthead';
import { sideMark } from './side-marks';

const LONGEST_BADGE = 18;

export function playerSheet(battle: Battle, { side, kind, name, posse }: Fielded): Html {
  const { scenario, title } = battle;
  const facts = [
    { side: null, player: side.name, reinforcements: `Reinforcements for ${side.name}` }[kind],
    scenario && hasAttackers(scenario.terms) && `The ${roleOf(battle, scenario, side.id)}`,
    counted(posse.characters.length, 'character'),
    title,
  ].filter(Boolean);
  const under = facts.map((fact, index) => html`${index > 0 && ' · '}<bdi>${fact}</bdi>`);
  const aims =
    scenario &&
    html`<div>
      <h2>Objectives</h2>
      ${scenario.terms.objectives.map((objective) => html`<p>${objectiveText(scenario.terms, objective)}</p>`)}
      <p class="soft">${endingText(scenario.terms)}</p>
    </div>`;
  const badge = html`${sideMark(battle, side)}
    <p class="caps"><bdi>${shortened(side.name, LONGEST_BADGE)}</bdi></p>`;
  return rosterSection(posse, masthead(emblem(side.allegiance), name, under, badge), aims);
}
