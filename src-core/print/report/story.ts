import { listed } from '../../words';
import type { Battle, Figure } from '../../games/skedaddle/state/battle-state';
import { isLost, posseOf, sideOf } from '../../games/skedaddle/state/pieces';
import { deedProse } from './deed-prose';
import { type Deed, deedsOf } from './deeds';
import { manoeuvresOf } from './manoeuvres';
import { nearThingsOf } from './near-things';
import type { PlayedStep, PlayedTurn } from './record';

const SENTENCES_PER_PARAGRAPH = 5;

function changeOf(battle: Battle, was: Figure | undefined, now: Figure): string | null {
  const side = sideOf(battle, now.sideId);
  if (!was) return `joined ${side.name}`;
  if (was.sideId !== now.sideId) return `turned coat and went over to ${side.name}`;
  if (was.status === now.status) return now.wounds > was.wounds ? 'took a wound' : null;
  if (now.status === 'dead') return 'fell';
  if (now.status === 'fled') return 'skedaddled';
  if (now.status === 'away') return 'got clean away';
  if (now.status === 'reserve') return null;
  return was.status === 'reserve' ? `arrived from the ${side.edge}` : 'got back into the fight';
}

/** What no deed accounts for: arrivals, flights, and whatever the players settled by hand and let stand. */
function changesIn({ before, after }: PlayedStep, deeds: readonly Deed[], turn: PlayedTurn): string[] {
  const harmedIds = deeds.flatMap(({ harms }) => harms.map(({ pieceId }) => pieceId));
  const namesByChange = new Map<string, string[]>();
  for (const figure of after.figures) {
    const [was, atStart, atEnd] = [before, turn.before, turn.after].map(({ figures }) =>
      figures.find(({ id }) => id === figure.id),
    );
    const change = changeOf(after, was, figure);
    if (!change || !atEnd || harmedIds.includes(figure.id)) continue;
    const isTakenBack = changeOf(turn.after, atStart, atEnd) === null && !hasFallenInPlay(turn, figure);
    if (isTakenBack) continue;
    namesByChange.set(change, [...(namesByChange.get(change) ?? []), figure.name]);
  }
  return [...namesByChange].map(([change, names]) => `${listed(names)} ${change}.`);
}

/** A death that the story has told needs its reversal told too. */
function hasFallenInPlay({ steps }: PlayedTurn, figure: Figure): boolean {
  return steps
    .flatMap(deedsOf)
    .some(({ harms }) => harms.some(({ pieceId, kind }) => pieceId === figure.id && kind === 'killed'));
}

function actionOf(turn: PlayedTurn): string[] {
  const sentences: string[] = [];
  for (const step of turn.steps) {
    const deeds = deedsOf(step);
    sentences.push(...deeds.flatMap((deed) => deedProse(deed, turn.turn + sentences.length) ?? []));
    if (step.after.figures !== step.before.figures) sentences.push(...changesIn(step, deeds, turn));
  }
  return sentences;
}

function inParagraphs(sentences: readonly string[]): string[] {
  const count = Math.ceil(sentences.length / SENTENCES_PER_PARAGRAPH);
  const start = (index: number): number => Math.round((index * sentences.length) / count);
  return Array.from({ length: count }, (_, index) =>
    sentences.slice(start(index), start(index + 1)).join(' '),
  );
}

function setUpStory({ after, steps }: PlayedTurn): string[] {
  const forces = after.sides.map((side) => {
    const posse = posseOf(after, side.id);
    const waits = posse.some(({ status }) => status === 'reserve');
    return `${side.name} came ${posse.length} strong${waits ? ', and waited out of sight' : ''}.`;
  });
  const notes = steps
    .flatMap(deedsOf)
    .flatMap((deed) => (deed.kind === 'note' ? (deedProse(deed, 0) ?? []) : []));
  return [forces.join(' '), ...notes];
}

/** A turn in paragraphs: who went where, the attacks that came to nothing, then all that told, in its order. */
export function storyOf(turn: PlayedTurn): string[] {
  if (turn.turn === 0) return setUpStory(turn);
  const paragraphs = [
    manoeuvresOf(turn).join(' '),
    nearThingsOf(turn.steps.flatMap(deedsOf), turn.turn).join(' '),
    ...inParagraphs(actionOf(turn)),
  ].filter(Boolean);
  return paragraphs.length > 0 ? paragraphs : ['Nobody made a move worth the telling.'];
}

/** "Still in the fight: Lawmen 5 of 6, Outlaws 4 of 6." */
export function tallyOf(battle: Battle): string {
  const counts = battle.sides.map(({ id, name }) => {
    const posse = posseOf(battle, id);
    return `${name} ${posse.filter((figure) => !isLost(figure)).length} of ${posse.length}`;
  });
  return `Still in the fight: ${counts.join(', ')}.`;
}
