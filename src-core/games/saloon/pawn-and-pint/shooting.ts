import type { Referee } from '../../../engine/game';
import { counted } from '../../../words';
import { changesFrom, type Choice, choicesFor, rowOf } from './chart';
import { healthOf, nameOf, openShot, type Shootout, type Shot } from './state';
import { endTurn } from './turn';

function changeText(name: string, change: number, health: number): string {
  if (change > 0) return `${name} gains ${counted(change, 'token')}, and has ${health}.`;
  return `${name} loses ${counted(-change, 'token')}, and ${health > 0 ? `has ${health}` : 'is out'}.`;
}

function resolve(state: Shootout, shot: Shot, choice: Choice, referee: Referee): void {
  const changes = changesFrom(state, shot, choice);
  state.shot = { ...shot, changes };
  state.seats.forEach((seat, index) => {
    const change = changes[index];
    if (!change) return;
    seat.health += change;
    referee.tell(changeText(seat.name, change, seat.health));
  });
  if (changes.every((change) => change === 0)) {
    const heals = rowOf(state, shot).effects[choice.effect]?.kind === 'heal';
    referee.tell(heals ? `${nameOf(state, shot.shooter)} is already at full health.` : 'Nobody is hurt.');
  }
  endTurn(state, shot, referee);
}

/** A row that leaves nothing to choose is played at once. */
export function shoot(state: Shootout, target: number, referee: Referee): void {
  const { shooter } = state;
  const [name, targetName] = [nameOf(state, shooter), nameOf(state, target)];
  if (openShot(state)) referee.refuse(`${name} has a choice to make first.`);
  if (target === shooter) referee.refuse(`${name} must aim at someone else.`);
  if (!state.seats[target]) referee.refuse('Nobody sits there.');
  if (healthOf(state, target) === 0) referee.refuse(`${targetName} is already out.`);
  const purpose = `${name} shoots at ${targetName}`;
  const sides = state.rules.chart.length;
  const [face = 1] = referee.roll({ sides, count: 1, purpose });
  const shot = { shooter, target, face, changes: null };
  referee.label(purpose);
  referee.record({ type: 'rolled', text: `${purpose}: ${rowOf(state, shot).name}.`, sides, faces: [face] });
  const [choice, alternative] = choicesFor(state, shot);
  if (choice && !alternative) resolve(state, shot, choice, referee);
  else state.shot = shot;
}

export function choose(state: Shootout, { effect, others }: Choice, referee: Referee): void {
  const shot = openShot(state) ?? referee.refuse('There is nothing to choose.');
  const { name } = rowOf(state, shot);
  const picked = [...others].sort((first, second) => first - second).join();
  const choice =
    choicesFor(state, shot).find((lawful) => lawful.effect === effect && lawful.others.join() === picked) ??
    referee.refuse(`${name} does not offer that choice.`);
  referee.tell(`${nameOf(state, shot.shooter)} plays the ${name}.`);
  resolve(state, shot, choice, referee);
}
