import { freshChance } from '../../../../../src-core/engine/chance';
import { advance, beginTimeline } from '../../../../../src-core/engine/history';
import { step } from '../../../../../src-core/engine/step';
import { santaBarbara } from '../../../../../src-core/games/saloon/santa-barbara/game';
import { houseRules } from '../../../../../src-core/games/saloon/santa-barbara/house-rules';
import { newMatch } from '../../../../../src-core/games/saloon/santa-barbara/setup';
import { done } from '../../../engine/done';

export const rules = houseRules();

export const shoot = (targetId) => ({ action: 'shoot', targetId });
export const run = (targetId) => ({ action: 'run', targetId });
export const aim = (targetId) => ({ action: 'aim', targetId });
export const cover = (coverId) => ({ action: 'cover', coverId });
export const reload = { action: 'reload' };
export const salve = { action: 'item', itemId: 'salve' };
export const legalSheet = (name) => ({
  name,
  weapon: 'rifle',
  skills: ['healthy', 'rifleman'],
  items: ['cape', 'salve'],
});

const NAMES = ['Joe', 'Jack', 'Ann', 'Bo'];

/** Joe (1) and Ann (3) against Jack (2) and Bo (4). Sheets are bare unless given, so that one rule shows at a time. */
export function scene(...characters) {
  const entrants = characters.map(
    ({ weapon = 'revolver', skills = [], items = [], computer = false, name, player }, index) => ({
      name: player ?? `Player ${index + 1}`,
      computer,
      gang: index % 2,
      sheet: { name: name ?? NAMES[index], weapon, skills, items },
    }),
  );
  const match = newMatch(rules, freshChance('test'), entrants, 5);
  const kinds = [
    ['barrel', 15],
    ['wooden-wall', 20],
    ['large-rock', 60],
  ];
  match.covers.forEach((spot, index) => ([spot.kind, spot.toughness] = kinds[index % 3]));
  characters.forEach(({ now }, index) => Object.assign(match.fighters[index], now));
  let timeline = beginTimeline(match);
  const table = {
    get timeline() {
      return timeline;
    },
    get match() {
      return timeline.state;
    },
    fighter: (id) => timeline.state.fighters.find((fighter) => fighter.id === id),
    told: () => timeline.entries.at(-1).events.map(({ text }) => text),
    try: (command, options) => step(santaBarbara, timeline.state, command, options),
    whyNot: (fighterId, order) => table.try({ type: 'post', fighterId, order }).reason,
    do(command, options) {
      const result = done(table.try(command, options));
      timeline = advance(timeline, result.state, result.entry);
      return table;
    },
    /** Faces go Hit, Evasion, damage. Whoever has no order waits. */
    turn(orders, faces = []) {
      for (const { id } of table.match.fighters)
        table.do({ type: 'post', fighterId: id, order: orders[id] ?? { action: 'wait' } });
      return table.do({ type: 'resolve' }, { faces });
    },
  };
  return table;
}
