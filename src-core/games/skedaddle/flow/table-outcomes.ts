import type { GameEvent } from '../../../engine/events';
import { type Hearsay, passesAmong, type StandInRoll } from '../../../engine/hearsay';
import type { DiceWanted, StepResult, Trial } from '../../../engine/step';
import { counted } from '../../../words';
import { battleEventOf } from '../events/battle-events';
import type { Battle } from '../state/battle-state';
import { type Attack, attackUnderWay, type Fate, fateIn, isFight, isOpposed, storyOf } from './attack-story';
import { seriesWorthTrying, type WatchedFaces, watchedFaces } from './stand-in-faces';

/** A plain shot takes about ten. */
const MOST_TRIALS = 1000;

const FATE_NAMES: Record<Fate['kind'], string> = {
  miss: 'Miss',
  hit: 'Hit',
  dodged: 'Dodged',
  wounded: 'Wounded',
  shocked: 'Shocked',
  killed: 'Killed',
};

/** One way that a whole attack could go. */
export interface TableOutcome extends Fate {
  /** It is the attacker who suffers, as in a fight that is lost. */
  backfires: boolean;
  name: string;
  /** What sets it apart from a plainer outcome of the same kind: "2 wounds", "The Sixgun jams". */
  detail?: string;
  hearsay: Hearsay;
}

interface Ending {
  rolls: StandInRoll[];
  story: GameEvent[];
  fate: Fate;
  /** The same for two endings that leave the battle the same. */
  changes: string;
}

function asOutcome(rolls: StandInRoll[], words = ''): Hearsay {
  return { tells: 'outcome', words, rolls };
}

function eventsOf(result: StepResult<Battle>): GameEvent[] {
  if (result.outcome === 'refused') return [];
  return result.outcome === 'done' ? result.entry.events : result.eventsSoFar;
}

function kindOf({ fate }: Ending): string {
  return `${fate.kind} ${fate.victim?.id}`;
}

function gistOf(ending: Ending): string {
  return `${kindOf(ending)} ${ending.changes}`;
}

function endAlike(some: Ending[], others: Ending[]): boolean {
  const [gists, otherGists] = [new Set(some.map(gistOf)), new Set(others.map(gistOf))];
  return gists.size === otherGists.size && [...gists].every((gist) => otherGists.has(gist));
}

/** Where two numbers of passes can end in just the same ways, so can those between, which are not tried. */
function endingsAmong(series: number[][], endingsAfter: (faces: number[]) => Ending[]): Ending[] {
  const [fewest, most] = [series[0], series.at(-1)];
  if (!fewest || !most) return [];
  const [low, high] = [endingsAfter(fewest), endingsAfter(most)];
  if (series.length <= 2 || endAlike(low, high)) return [...low, ...high];
  const middle = Math.floor((series.length - 1) / 2);
  return [series.slice(0, middle + 1), series.slice(middle)].flatMap((half) =>
    endingsAmong(half, endingsAfter),
  );
}

/** Plays the attack out with every sort of roll, so that whatever changes the rules changes what is offered. */
function endingsOf(trial: Trial<Battle>, attack: Attack, first: DiceWanted, watched: WatchedFaces): Ending[] {
  let trialsLeft = MOST_TRIALS;
  /** By the rolls tried, and by where they led, since many rolls lead to one place. */
  const known = new Map<string, Ending[]>();
  const once = (key: string, find: () => Ending[]): Ending[] => {
    const endings = known.get(key) ?? find();
    known.set(key, endings);
    return endings;
  };

  function endingsFrom(place: string, before: StandInRoll[], { request, eventsSoFar }: DiceWanted): Ending[] {
    const isCompared = isOpposed(attack, eventsSoFar);
    const tryFaces = (faces: number[]): Ending[] => {
      if (trialsLeft-- <= 0) return [];
      const rolls = [...before, { request, faces }];
      const result = trial([asOutcome(rolls)]);
      const story = storyOf(attack, eventsOf(result));
      if (result.outcome === 'needs' && attackUnderWay(result.eventsSoFar)?.index === attack.index) {
        // Once a fight is won, it no longer matters by what dice.
        const isWon = isCompared && !isOpposed(attack, result.eventsSoFar);
        const way = isWon ? [] : [place, isCompared ? faces : passesAmong(faces, request)];
        const next = `${way.join('/')}${JSON.stringify([result.request, story])}`;
        return once(next, () => endingsFrom(next, rolls, result));
      }
      const ended = result.outcome === 'needs' ? trial([asOutcome(rolls)], { rollTheRest: true }) : result;
      if (ended.outcome !== 'done') return [];
      return [{ rolls, story, fate: fateIn(story), changes: JSON.stringify(ended.entry.redo) }];
    };
    const endings = seriesWorthTrying(request, watched, isCompared).flatMap((series) =>
      endingsAmong(series, (faces) => once(`${place} rolls ${faces.join()}`, () => tryFaces(faces))),
    );
    return [...new Set(endings)];
  }
  return endingsFrom('', [], first);
}

/** What one story tells that a plainer one does not, apart from the harm done. */
function newsIn(story: readonly GameEvent[], plainest: readonly GameEvent[]): string[] {
  const news = story.filter(
    (event) => fateIn([event]).kind === 'miss' && !plainest.some(({ text }) => text === event.text),
  );
  const results = news.filter((event) => battleEventOf(event)?.kind !== 'effect-triggered');
  return (results.length > 0 ? results : news).map(({ text }) => text.replace(/\.$/, ''));
}

function detailOf({ fate, story }: Ending, plainest: Ending, isOnly: boolean): string | undefined {
  const { wounds = 1 } = fate;
  const harm = wounds > 1 && !isOnly ? [counted(wounds, 'wound')] : [];
  return [...harm, ...newsIn(story, plainest.story)].join('; ') || undefined;
}

/** The ways that the attack now being rolled can end, with the plainest of each kind first. None for any other roll. */
export function tableOutcomes(battle: Battle, trial: Trial<Battle>): TableOutcome[] {
  const first = trial([]);
  const attack = first.outcome === 'needs' && attackUnderWay(first.eventsSoFar);
  if (!attack) return [];

  const endings = endingsOf(trial, attack, first, watchedFaces(battle))
    .sort((one, other) => one.rolls.length - other.rolls.length)
    .sort((one, other) => one.story.length - other.story.length)
    .sort((one, other) => (one.fate.wounds ?? 0) - (other.fate.wounds ?? 0))
    .filter(
      (ending, index, all) =>
        index ===
        all.findIndex((other) => kindOf(other) === kindOf(ending) && other.changes === ending.changes),
    );
  const order = Object.keys(FATE_NAMES);
  return endings
    .map((ending): TableOutcome => {
      const { fate, rolls } = ending;
      const [plainest = ending, second] = endings.filter((other) => kindOf(other) === kindOf(ending));
      const name = fate.kind === 'miss' && isFight(attack) ? 'No blow' : FATE_NAMES[fate.kind];
      const backfires = fate.victim?.id === attack.opening.actor.id;
      const detail = detailOf(ending, plainest, second === undefined);
      return { ...fate, backfires, name, detail, hearsay: asOutcome(rolls, name) };
    })
    .sort((one, other) => order.indexOf(one.kind) - order.indexOf(other.kind))
    .sort((one, other) => Number(one.backfires) - Number(other.backfires));
}

export interface PassCount {
  passes: number;
  /** What an effect that looks at the faces makes of them, where the same number could pass without it. */
  detail?: string;
  hearsay: Hearsay;
}

/** The best die wins a fight, so a number of passes says enough only where the lowest pass and the highest end it alike. */
function anyPassSettles(trial: Trial<Battle>, { request, eventsSoFar }: DiceWanted): boolean {
  const attack = attackUnderWay(eventsSoFar);
  if (!isOpposed(attack, eventsSoFar)) return true;
  const [lowest = [], highest = []] = [request.needs ?? 1, request.sides].map((face) =>
    eventsOf(trial([asOutcome([{ request, faces: Array<number>(request.count).fill(face) }])])),
  );
  return !isOpposed(attack, lowest) && JSON.stringify(lowest) === JSON.stringify(highest);
}

/** The numbers of a test's dice that could pass. */
export function passCounts(battle: Battle, trial: Trial<Battle>): PassCount[] {
  const wanted = trial([]);
  if (wanted.outcome !== 'needs' || wanted.request.needs === undefined) return [];
  const { request } = wanted;
  const most = anyPassSettles(trial, wanted) ? request.count : 0;
  const ways = seriesWorthTrying(request, watchedFaces(battle), false)
    .flat()
    .map((faces) => ({ faces, passes: passesAmong(faces, request) }))
    .filter(({ passes }) => passes <= most)
    .map(({ faces, passes }) => {
      const hearsay: Hearsay = { tells: 'passes', words: `${passes} passed`, rolls: [{ request, faces }] };
      return { passes, hearsay, story: eventsOf(trial([hearsay])) };
    });
  const counts = new Map<string, PassCount>();
  for (const { passes, hearsay, story } of ways) {
    const plainest = ways.find((way) => way.passes === passes)?.story ?? [];
    const detail = newsIn(story, plainest).join('; ') || undefined;
    const key = `${passes} ${detail}`;
    if (!counts.has(key)) counts.set(key, { passes, detail, hearsay });
  }
  return [...counts.values()].sort((one, other) => one.passes - other.passes);
}
