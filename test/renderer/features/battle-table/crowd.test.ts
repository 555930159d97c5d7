import { describe, expect, test, vi } from 'vitest';
import { openGround } from '../../../../src-core/games/skedaddle/rules/ready-town';
import { Follower } from '../../../../src-renderer/features/battle-table/follower';
import { NO_MARKS } from '../../../../src-renderer/features/battle-table/marks';
import { namedTokenIds } from '../../../../src-renderer/features/battle-table/named-tokens';
import { nothingLive } from '../../../../src-renderer/features/battle-table/scene';
import { sightMarks } from '../../../../src-renderer/features/battle-table/sight-marks';
import { tokensOf } from '../../../../src-renderer/features/battle-table/tokens';
import { scene } from '../../../core/games/skedaddle/scene';

vi.mock('../../../../src-renderer/ui/units.svelte', () => ({ showDistance: String }));

const town = () =>
  scene(
    { Deputy: [30, 24], Sheriff: [30, 28] },
    { Thug: [44, 24], Bandit: [70, 24] },
    { layout: openGround(72, 48) },
  ).draw('Deputy');

function shown(game, { actor = 'Deputy', marks = {}, live = {} } = {}) {
  return {
    battle: game.battle,
    tokens: tokensOf(game.battle),
    marks: { ...NO_MARKS, activeId: game.id(actor), ...marks },
    live: { ...nothingLive(), ...live },
    allRings: false,
    showsSight: true,
  };
}

test('the actor and its neighbours keep their names, and so do targets and whoever is pointed at', () => {
  const game = town();
  const idsOf = (...names: string[]) => new Set(names.map((name) => game.id(name)));
  expect(namedTokenIds(shown(game))).toEqual(idsOf('Deputy', 'Sheriff'));
  const busy = shown(game, { marks: { litIds: [game.id('Thug')] }, live: { hoverId: game.id('Bandit') } });
  expect(namedTokenIds(busy)).toEqual(idsOf('Deputy', 'Sheriff', 'Thug', 'Bandit'));
});

test('of a shot’s targets, only the one aimed at is named', () => {
  const game = town();
  const marks = {
    litIds: [game.id('Thug'), game.id('Bandit')],
    links: [{ toId: game.id('Thug') }],
    prospects: [],
  };
  expect(namedTokenIds(shown(game, { marks }))).toEqual(
    new Set(['Deputy', 'Sheriff', 'Thug'].map((name) => game.id(name))),
  );
});

test('"too far" is shown only on whoever is pointed at', () => {
  const game = town();
  const tags = (live = {}) => sightMarks(shown(game, { live })).tags.map(({ label }) => label);
  expect(tags()).toEqual(['55.6%']);
  expect(tags({ hoverId: game.id('Bandit') })).toEqual(['too far', '55.6%']);
});

describe('Follow', () => {
  const room = { x: 0, y: 0, width: 720, height: 480 };
  const whole = { pixelsPerInch: 10, origin: { x: 0, y: 0 } };
  // From the end of a Move west, x = 24, to the Thug at 44: the middle is (34, 24), and it closes in twofold.
  const framed = { pixelsPerInch: 20, origin: { x: 360 - 34 * 20, y: 240 - 24 * 20 } };

  test('frames a new card’s figure and its targets, then moves only for a target out of view', () => {
    const [game, follower] = [town(), new Follower()];
    const aimedAt = (name: string) => shown(game, { marks: { links: [{ toId: game.id(name) }] } });
    expect(follower.nextView(shown(game), whole, room)).toEqual(framed);
    expect(follower.nextView(aimedAt('Thug'), framed, room)).toBeUndefined();
    // From 24 to 70, with 3″ to spare at each end.
    expect(follower.nextView(aimedAt('Bandit'), framed, room).pixelsPerInch).toBeCloseTo(720 / 52);
  });

  test('leaves the view to a player who has moved it, until the next card', () => {
    const [game, follower] = [town(), new Follower()];
    follower.giveWay(game.battle);
    expect(follower.nextView(shown(game), whole, room)).toBeUndefined();
    expect(
      follower.nextView(shown(game.draw('Bandit'), { actor: 'Bandit' }), whole, room).pixelsPerInch,
    ).toBe(20);
  });
});
