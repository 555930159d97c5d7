import { freshChance, pickOne } from '../../../engine/chance';
import type { Referee } from '../../../engine/game';
import { computerChance, saloonGame, seatsInOrder } from '../saloon-game';
import { playerCounts } from '../player-counts';
import { hourName } from './clock';
import { advise } from './computer';
import { answerItem, fight } from './events';
import { drop, eat, reload, take } from './gear';
import { newGame } from './new-game';
import { recuperate } from './recuperate';
import { pocketRules } from './rules';
import { useTile } from './special-tiles';
import { isOver, type Pocket, type PocketCommand, pocketSchema, pocketCommandSchema } from './state';
import { move, place, reinIn, skedaddle } from './travel';
import { pocketView } from './view';

export const VICTORY = 'The hideout is blown!';

const WAITING_FOR: Record<Pocket['phase']['kind'], string> = {
  free: 'That cannot be done now.',
  placing: 'Place the tile first.',
  galloping: 'Gallop on or rein in first.',
  fight: 'Fight or skedaddle first.',
  item: 'Search or leave it first.',
  won: 'The game is over.',
  lost: 'The game is over.',
};

function apply(state: Pocket, command: PocketCommand, referee: Referee): void {
  const { phase } = state;
  if (phase.kind === 'free') {
    if (command.type === 'move') return move(state, command.side, command.burst ?? false, referee);
    if (command.type === 'use-tile') return useTile(state, referee);
    if (command.type === 'recuperate') return recuperate(state, referee);
    if (command.type === 'take') return take(state, command.index, command.dropping, referee);
    if (command.type === 'drop') return drop(state, command.index, referee);
    if (command.type === 'eat') return eat(state, command.from, command.index, referee);
    if (command.type === 'reload') return reload(state, command.index, referee);
  } else if (phase.kind === 'placing') {
    if (command.type === 'place') return place(state, phase, command.quarterTurns, referee);
  } else if (phase.kind === 'galloping') {
    if (command.type === 'move') return move(state, command.side, command.burst ?? false, referee);
    if (command.type === 'rein-in') return reinIn(state, referee);
  } else if (phase.kind === 'fight') {
    if (command.type === 'fight') return fight(state, phase, command, referee);
    if (command.type === 'skedaddle') return skedaddle(state, phase, command.side, referee);
  } else if (phase.kind === 'item' && (command.type === 'search' || command.type === 'pass')) {
    return answerItem(state, command.type === 'search', referee);
  }
  referee.refuse(WAITING_FOR[phase.kind]);
}

function progress({ phase, rules, hoursGone, health }: Pocket): string {
  if (phase.kind === 'won') return VICTORY;
  if (phase.kind === 'lost') return phase.cause === 'noon' ? 'Noon came too soon' : 'The sheriff has fallen';
  return `${hourName(rules, hoursGone)}, health ${health}`;
}

export const westernInMyPocket = saloonGame<Pocket, PocketCommand>({
  id: 'western-in-my-pocket',
  name: 'Western in My Pocket',
  tagline: 'Lay out the town tile by tile, find the dynamite, and blow the gang’s hideout before noon.',
  credit: 'By Dan MacKellar, after Jeremiah Lee’s Zombie in My Pocket.',
  players: playerCounts('western-in-my-pocket'),
  diceless: true,
  stateSchema: pocketSchema,
  commandSchema: pocketCommandSchema,
  seats: ({ sheriff }) => seatsInOrder([sheriff]),
  whyNotSeat: () => null,
  view: pocketView,
  apply,
  summarize: (state) => ({
    title: `Western in My Pocket: ${state.sheriff.name}`,
    progress: progress(state),
    finished: isOver(state),
  }),
  computerGame(seed) {
    const chance = freshChance(seed);
    const whim = computerChance(chance);
    const { traits, skills } = pocketRules();
    const pick = (perks: object): string => pickOne(whim, Object.keys(perks)) ?? '';
    return newGame(chance, {
      name: 'Sheriff',
      computer: true,
      trait: pick(traits),
      skills: [pick(skills)],
      wins: 0,
    });
  },
  computerCommand: (state) => (state.sheriff.computer ? (advise(state)?.command ?? null) : null),
  contenders: ({ sheriff }) => [sheriff.name],
  outcome: ({ phase }) => (phase.kind === 'won' ? 0 : phase.kind === 'lost' ? 'lost' : null),
});
