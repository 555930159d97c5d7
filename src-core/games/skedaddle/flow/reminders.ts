import { counted, listed } from '../../../words';
import { formatInches } from '../../../geometry/inches';
import type { Battle, Figure } from '../state/battle-state';
import { whyNotCommand } from '../turn/orders';
import { whyShocked } from '../turn/current-activation';
import { zoneWarning } from '../turn/deployment-zones';
import { inchesBetween } from '../rules/measuring';
import { opponentsOf } from '../rules/melees';
import { friendsOf, nameOf } from '../state/pieces';
import { snakesInReach } from '../rules/rattlesnakes';
import { scenarioConditions } from '../scenario/standing';
import { scenarioReminder } from '../scenario/turn-end';
import { mustTestToSkedaddle } from '../turn/skedaddling';
import { isOutOfSight } from '../state/out-of-sight';
import { statusMarkersOn } from '../state/status-marker';
import { armsOf, whyNotReady } from '../state/weapons';
import type { Units } from '../../../geometry/units';
import { bonusWords } from '../state/effect-sentence';
import { boonsOn, lastingOn } from '../rules/influences';

function names(figures: readonly Figure[]): string {
  return listed(figures.map(({ name }) => name));
}

function friendsInCommandRange(battle: Battle, commander: Figure): Figure[] {
  const rangeInches = battle.rules.settings.commandRangeInches.value;
  return friendsOf(battle, commander).filter(
    ({ id }) => inchesBetween(battle, commander.id, id) <= rangeInches,
  );
}

function aboutActor(battle: Battle, actor: Figure, units: Units): (string | null)[] {
  const opponents = opponentsOf(battle, actor);
  const orderable =
    battle.mapped && whyNotCommand(battle, actor) === null ? friendsInCommandRange(battle, actor) : [];
  return [
    ...snakesInReach(battle, actor).map(
      ({ id }) =>
        `${nameOf(battle, id)} is ${formatInches(inchesBetween(battle, id, actor.id), units)} away, and will strike if ${actor.name} stays.`,
    ),
    whyShocked(actor),
    ...statusMarkersOn(battle, actor).flatMap(({ name, text }) => (text ? `${name}: ${text}` : [])),
    actor.freeActions.length > 0 ? `${actor.name} has a free action before the next card.` : null,
    opponents.length > 0 ? `${actor.name} is in close combat with ${names(opponents)}.` : null,
    ...armsOf(battle.rules, actor, 'firearm').map((arm) => whyNotReady(actor, arm)),
    orderable.length > 0 ? `${actor.name} could order ${names(orderable)}.` : null,
  ];
}

/** What players forget, the most pressing first. `actor` is whoever is about to act. */
export function remindersFor(battle: Battle, actor: Figure | undefined, units: Units = 'inches'): string[] {
  if (battle.result) return [];
  const aboutSides = battle.sides.flatMap((side) => [
    mustTestToSkedaddle(battle, side)
      ? `${side.name} must test to skedaddle at the start of the next turn.`
      : null,
    side.cardsToSkip > 0 ? `${side.name} will lose ${counted(side.cardsToSkip, 'card')}.` : null,
  ]);
  const reminders = [
    zoneWarning(battle),
    scenarioReminder(battle),
    ...(actor ? aboutActor(battle, actor, units) : []),
    ...aboutSides,
  ];
  return [...new Set(reminders.filter((reminder) => reminder !== null))];
}

/** What is worth knowing about a figure at a glance. */
export function conditionsOf(battle: Battle, figure: Figure): string[] {
  if (figure.status !== 'standing')
    return [{ dead: 'dead', fled: 'skedaddled', away: 'got away', reserve: 'in reserve' }[figure.status]];
  const guns = armsOf(battle.rules, figure, 'firearm');
  const conditions = {
    shocked: figure.shocked,
    wounded: figure.wounds > 0,
    fighting: opponentsOf(battle, figure).length > 0,
    jammed: figure.weapons.some(({ jammed }) => jammed),
    empty: guns.length > 0 && guns.every(({ carried }) => carried.shotsLeft === 0),
    hidden: figure.hidden,
    mounted: figure.horseId !== null,
    deputized: figure.deputized,
    'off camera': isOutOfSight(battle, figure.id),
  };
  const holding = Object.entries(conditions).flatMap(([condition, holds]) => (holds ? [condition] : []));
  const named = [
    ...figure.injuries.map(({ name }) => name),
    // A card's name says what it gave. A scenario's does not.
    ...[...boonsOn(figure), ...lastingOn(battle, figure)]
      .filter(({ change }) => change.kind !== 'modifier' || change.amount !== 0)
      .map(({ reason, change }) =>
        reason === battle.scenario?.terms.name ? (bonusWords(change) ?? reason) : reason,
      ),
  ];
  const marked = statusMarkersOn(battle, figure).map(({ name }) => name);
  return [...new Set([...holding, ...marked, ...scenarioConditions(battle, figure), ...named])];
}
