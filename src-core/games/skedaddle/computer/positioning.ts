import { whyNotHide } from '../actions/hiding';
import { survey } from '../rules/measuring';
import { snakesInReach } from '../rules/rattlesnakes';
import type { Actor } from './actor';
import { dutyToGo } from './duty';
import { duelsOf } from './harm';
import { bestFew, moveTo, type Stop, stopsOf } from './moves';
import type { Plan, Reason } from './plan';
import { COVERS } from './quick-sight';
import { type Idea, shortlist } from './shortlist';
import { dangerOf, threatsOf } from './spot-terms';

export interface Post extends Stop {
  gain: number;
}

/** The stops worth weighing: all that touch cover, and a chequer of the rest, sparser beyond one Move. */
function postsAt(actor: Actor, isFar: boolean): Post[] {
  const { isSheltered, columns } = actor.situation.ground;
  const posts: Post[] = [];
  for (const { spot, actions } of actor.once(stopsOf)) {
    if (isFar !== (actions > 1 && actions === actor.actions)) continue;
    const column = spot % columns;
    const row = (spot - column) / columns;
    const isOnChequer = actions === 1 ? (column + row) % 2 === 0 : column % 2 === 0 && row % 2 === 0;
    if (isSheltered[spot] || isOnChequer) posts.push({ spot, actions, gain: actor.gainAt(spot) });
  }
  return posts;
}

/** Those within one Move, or that leave an action over. Ask through `actor.once`. */
export function postsOf(actor: Actor): Post[] {
  return postsAt(actor, false);
}

/** Most posts are a whole activation's run away, so they are skipped where a run could hardly be the best plan. */
function farPosts(actor: Actor): Post[] {
  const { situation, view, toBeat } = actor;
  const atMost = 2 * Math.max(0, actor.once(spareMove)) + situation.weights.fighting.secondMove;
  // An objective's worth comes all at once, on reaching it.
  return view.scenario || atMost > toBeat ? postsAt(actor, true) : [];
}

function hidingGain(actor: Actor, spot: number): number {
  const danger = actor.once(dangerOf);
  return danger(spot, false) - danger(spot, true);
}

function canHideHere({ view, figure }: Actor): boolean {
  return whyNotHide(view, { ...figure, hidden: false }) === null;
}

/** What a figure in hiding gives up by attacking. */
export function exposureOf(actor: Actor): number {
  return actor.figure.hidden ? hidingGain(actor, actor.self.spot) : 0;
}

function spareMove(actor: Actor): number {
  let best = -Infinity;
  for (const { actions, gain } of actor.once(postsOf))
    if (actions < actor.actions && gain > best) best = gain;
  return best;
}

/** What the rest of the actions add to one that is taken on the spot: the best of staying, hiding and moving off. */
export function worthOfTheRest(actor: Actor, isAttack: boolean): number {
  const exposure = isAttack ? exposureOf(actor) : 0;
  if (actor.actions < 2) return -exposure;
  const isShown = isAttack || !actor.figure.hidden;
  const hiding = isShown && actor.once(canHideHere) ? hidingGain(actor, actor.self.spot) : 0;
  return Math.max(hiding - exposure, actor.once(spareMove));
}

function reasonToGo(actor: Actor, spot: number): Reason {
  const { view, figure, self } = actor;
  const duty = dutyToGo(actor, spot);
  if (duty) return duty;
  const [snake] = snakesInReach(view, figure);
  if (snake) return { kind: 'snake', snakeId: snake.id };
  const duels = actor.once(duelsOf);
  const threats = actor.once(threatsOf);
  const [worst] = bestFew([...duels.entries()], 1, ([index]) => threats[index]?.(self.spot, false) ?? 0).map(
    ([, duel]) => duel,
  );
  const [nearest] = bestFew(duels, 1, ({ walks }) => -(walks[spot] as number));
  if (!worst || !nearest) return { kind: 'hold' };
  const isSafer = actor.once(dangerOf)(spot, false) < actor.once(dangerOf)(self.spot, false);
  return isSafer && worst.ownCoverAt(spot) > 0
    ? { kind: 'cover', fromId: worst.enemy.figure.id, cover: COVERS[worst.ownCoverAt(spot)] ?? 'none' }
    : { kind: 'advance', targetId: nearest.enemy.figure.id };
}

function goTo(actor: Actor, post: Post, worth: number, hides: boolean): Idea {
  const make = (): Plan | null => {
    const move = moveTo(actor, post);
    if (!move || (hides && whyNotHide(move.view, move.figure) !== null)) return null;
    const hide = hides ? [{ type: 'hide', figureId: actor.figure.id } as const] : [];
    const reason = reasonToGo(actor, post.spot);
    // At the very end of a wall the estimate may promise cover that the rules would not give.
    if (reason.kind === 'cover' && survey(move.view, reason.fromId, actor.figure.id).cover !== reason.cover)
      return null;
    return { commands: [move.command, ...hide], reason, worth };
  };
  return { worth, make };
}

/** Moving to a better spot, and hiding there or here. */
export function positions(actor: Actor): Plan[] {
  const { figure, self, actions, situation } = actor;
  const posts = [...actor.once(postsOf), ...farPosts(actor)];
  const canHide = actor.can('hide');
  const ideas = bestFew(posts, 8, ({ gain }) => gain).map((post) => goTo(actor, post, post.gain, false));
  for (const post of canHide ? posts : []) {
    if (post.actions >= actions || !situation.ground.isSheltered[post.spot]) continue;
    const gain = hidingGain(actor, post.spot);
    if (gain >= situation.weights.fighting.leastGain) ideas.push(goTo(actor, post, post.gain + gain, true));
  }
  const hiding: Plan[] =
    canHide && !figure.hidden && actor.once(canHideHere)
      ? [
          {
            commands: [{ type: 'hide', figureId: figure.id }],
            reason: { kind: 'hide' },
            worth: hidingGain(actor, self.spot),
          },
        ]
      : [];
  return [...hiding, ...shortlist(actor, ideas)];
}
