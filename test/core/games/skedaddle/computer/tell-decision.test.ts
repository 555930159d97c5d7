import { describe, expect, it } from 'vitest';
import type { BattleCommand } from '../../../../../src-core/games/skedaddle/commands';
import type { Reason } from '../../../../../src-core/games/skedaddle/computer/plan';
import { landmarkOf } from '../../../../../src-core/games/skedaddle/computer/words/names';
import { tellDecision } from '../../../../../src-core/games/skedaddle/computer/words/tell-decision';
import { openGround, shippedLayouts } from '../../../../../src-core/games/skedaddle/rules/ready-town';
import { formatTaped } from '../../../../../src-core/geometry/inches';
import { phraseText } from '../../../../../src-core/geometry/phrase';
import type { Units } from '../../../../../src-core/geometry/units';
import { makePiece, type PieceOutline } from '../../../../../src-core/table/terrain-kinds';
import { point, type Scene, scene, type Spot } from '../scene';

const weapons = ['Sixgun', 'Dynamite'];
const piece = (kind: PieceOutline['kind'], at: Spot, more: Partial<PieceOutline> = {}) =>
  makePiece({ id: `${kind} ${at.join()}`, kind, centre: point(at), ...more });

/** Its ends are at y = 8.7 and 11.3. */
const trough = piece('trough', [10, 10], { rotationDegrees: 90 });
/** x from 17 to 23, y from 17.5 to 22.5. In its south wall, a door at x = 20 and windows at 18.08 and 21.92. */
const saloon = piece('building', [20, 20], { name: 'Saloon' });

function street(thug: Spot, terrain = [trough, saloon]): Scene {
  const layout = { ...openGround(48, 48), terrain };
  return scene({ Deputy: { at: [40, 40], weapons } }, { Thug: { at: thug, weapons } }, { layout }).draw(
    'Thug',
  );
}

function said({ battle }: Scene, commands: BattleCommand[], units?: Units): string {
  return phraseText(tellDecision(battle, { commands, reason: { kind: 'hold' } }).sentence, units);
}

const move = (at: Scene, spots: Spot[], roof?: boolean) =>
  at.commandFor('Thug', { type: 'move', waypoints: spots.map(point), roof });
const fire = (at: Scene) => at.commandFor('Thug', { type: 'shoot', slot: 0, target: 'Deputy' });

describe('a length for the tape', () => {
  it('is to the nearest half inch, and never nothing', () => {
    expect([5.3, 5.2, 5.8, 0.1].map((inches) => formatTaped(inches))).toEqual(['5½″', '5″', '6″', '½″']);
  });

  it('never rounds up past a limit in centimetres', () => {
    expect(formatTaped(7, 'centimetres')).toBe('17.5\u00a0cm');
  });
});

describe('a decision’s sentence', () => {
  it('names a door to open by its wall', () => {
    const opening = { type: 'set-door', pieceId: saloon.id, index: 0, open: true } as const;
    expect(said(street([20, 26]), [opening])).toBe('Open the Saloon’s south door.');
  });

  it('names the figure once, and gives the length in either units', () => {
    const at = street([10, 2.7]);
    const plan = [move(at, [[10, 8.2]]), fire(at)];
    expect(said(at, plan)).toBe(
      'Move the Thug 5½″ to the trough’s north end, then fire the Sixgun at the Deputy.',
    );
    expect(said(at, plan, 'centimetres')).toContain('Thug 13.5\u00a0cm to');
    expect(said(at, plan.toReversed())).toBe(
      'Have the Thug fire the Sixgun at the Deputy, then move 5½″ to the trough’s north end.',
    );
  });

  it.each<[Spot, Spot[], string]>([
    [[5, 10], [[9, 10]], '4″ to the trough’s west side'],
    [[10, 1], [[10, 6.2]], '5″ south to a spot 2″ north of the trough'],
    [[26.5, 13], [[23.5, 17]], '5″ to the Saloon’s north-east corner'],
    [[22, 13], [[22, 17]], '4″ to the east end of the Saloon’s north side'],
    [[22, 11], [[22, 15]], '4″ south to a spot 2″ north of the Saloon, near its east end'],
    [[20, 26], [[20, 23]], '3″ to just outside the Saloon’s south door'],
    [[20, 26], [[20, 22.5]], '3½″ to the threshold of the Saloon’s south door'],
    [[20, 20], [[20, 22.5]], '2½″ to the threshold of the Saloon’s south door'],
    [[20, 22.5], [[20, 20]], '2½″ to the middle of the room in the Saloon'],
    [[20, 25], [[20, 20]], '5″ in by the Saloon’s south door to the middle of the room'],
    [[20, 20], [[18, 18.5]], '2½″ to the north-west corner inside the Saloon'],
    [[22, 19], [[22, 22]], '3″ to just inside the eastern window in the Saloon’s south wall'],
    [
      [20, 21],
      [[20, 26]],
      '5″ out by the Saloon’s south door to a spot 3″ south of the Saloon, near its middle',
    ],
    [
      [20.5, 17],
      [
        [23.5, 17],
        [23.5, 20],
      ],
      '6″ round the Saloon’s north-east corner to the middle of the Saloon’s east side',
    ],
    [[30, 40], [[36, 40]], '6″ east, straight toward the Deputy'],
    [[40, 12], [[40, 6]], '6″ north to a spot 6″ from the north edge and 8″ from the east edge'],
  ])('from %j by %j is “%s”', (from, spots, words) => {
    const at = street(from);
    expect(said(at, [move(at, spots)])).toBe(`Move the Thug ${words}.`);
  });

  it('says that it climbs, and gives the route to draw', () => {
    const at = street([24, 20]);
    const { sentence, routes } = tellDecision(at.battle, {
      commands: [move(at, [[22.5, 20]], true)],
      reason: { kind: 'hold' },
    });
    expect(phraseText(sentence)).toBe('Move the Thug 1½″ and up to the east edge of the Saloon’s roof.');
    expect(routes.map(({ route }) => route.points)).toEqual([[point([24, 20]), point([22.5, 20])]]);
  });

  it('joins two Moves, and measures a Charge from where a Move ends', () => {
    const at = street([28, 40]);
    const [first, second] = [move(at, [[34, 40]]), move(at, [[37, 40]])];
    expect(said(at, [first, second])).toBe('Move the Thug 9″ east, straight toward the Deputy.');
    expect(said(at, [first, at.commandFor('Thug', { type: 'charge', target: 'Deputy' })])).toBe(
      'Move the Thug 6″ east, straight toward the Deputy, then charge 5″ at the Deputy.',
    );
  });

  it('tells two troughs apart, and two figures of one name', () => {
    const at = street([10, 2.7], [trough, piece('trough', [30, 12])]);
    const twins = structuredClone(at.battle);
    twins.figures[0]!.name = 'Thug';
    const { sentence } = tellDecision(twins, {
      commands: [move(at, [[10, 8.2]]), fire(at)],
      reason: { kind: 'hold' },
    });
    expect(phraseText(sentence)).toBe(
      'Move the Outlaws’ Thug 5½″ to the western trough’s north end, then fire the Sixgun at the Lawmen’s Thug.',
    );
  });

  it.each(shippedLayouts())('has a name of its own for every piece in $name', ({ table }) => {
    const pieces = table.terrain.filter(({ kind }) => kind !== 'road' && kind !== 'rail');
    expect(new Set(pieces.map((one) => phraseText(landmarkOf(table, one).name))).size).toBe(pieces.length);
  });

  it('aims dynamite and special cards', () => {
    const at = street([34, 40]);
    const thrown = (spot: Spot) => at.commandFor('Thug', { type: 'throw', slot: 1, at: point(spot) });
    expect(said(at, [thrown([40, 40])])).toBe('Have the Thug throw the Dynamite at the Deputy.');
    expect(said(at, [thrown([40, 38])])).toBe(
      'Have the Thug throw the Dynamite at a spot 1½″ north of the Deputy.',
    );
    const play = { type: 'play-special', sideId: 'side-2' } as const;
    expect(said(at, [{ ...play, cardId: 'jammed#1', targetId: at.id('Deputy'), slot: 0 }])).toBe(
      'Play Jammed on the Deputy’s Sixgun.',
    );
    expect(said(at, [{ ...play, cardId: 'dust-devil#1', targetId: 'side-1' }])).toBe(
      'Play Dust Devil on the Lawmen.',
    );
  });

  it('gives a Command, and then its orders', () => {
    const at = scene({ Deputy: [40, 40] }, { 'Bad Man': [10, 10], Thug: { at: [12, 10], weapons } }).draw(
      'Bad Man',
    );
    expect(said(at, [{ type: 'command' }])).toBe('Have the Bad Man use Command, to give up to 2 orders.');
    expect(said(at.play({ type: 'command' }), [fire(at)])).toBe(
      'Order the Thug to fire the Sixgun at the Deputy.',
    );
  });
});

describe('a decision’s reason', () => {
  const at = street([34, 40]);
  const targetId = at.id('Deputy');
  const odds = { hit: 0.6, wound: 0.423, kill: 0.004 };

  it.each<[Reason, string]>([
    [
      { kind: 'best-shot', targetId, odds, cover: 'soft' },
      'The best shot, into soft cover: 42% to wound, under 1% to kill.',
    ],
    [
      { kind: 'best-shot', targetId, odds: { ...odds, kill: 0.423 }, cover: 'none' },
      'The best shot: 42% to kill.',
    ],
    [{ kind: 'cover', fromId: targetId, cover: 'blocked' }, 'Out of the Deputy’s sight.'],
    [{ kind: 'objective', aim: 'hold', pieceId: saloon.id }, 'Holding the Saloon scores.'],
    [
      { kind: 'blast', enemyIds: [targetId], friendIds: [], buildingIds: [saloon.id], chance: 0.5 },
      '50% to land true and catch the Deputy and the Saloon.',
    ],
  ])('%j', (reason, words) => {
    expect(phraseText(tellDecision(at.battle, { commands: [fire(at)], reason }).reason)).toBe(words);
  });
});
