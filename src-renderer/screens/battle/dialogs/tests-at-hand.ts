import { planFight } from '../../../../src-core/games/skedaddle/actions/close-combat';
import { ANIMAL_STATS, type Ruling } from '../../../../src-core/games/skedaddle/by-hand/rulings';
import { type Stat, STAT_NAMES, STATS } from '../../../../src-core/games/skedaddle/state/character';
import {
  figureOf,
  nameOf,
  type Piece,
  piecesOnTable,
} from '../../../../src-core/games/skedaddle/state/pieces';
import type { BattleControls } from '../../../features/battle/battle-controls.svelte';

type Test = Pick<Ruling, 'pieceId' | 'stat'>;

export function statsTestedBy({ kind }: Piece): readonly Stat[] {
  return kind === 'figure' ? STATS : [ANIMAL_STATS[kind]];
}

function harmTo(pieceId: string): Test[] {
  return [
    { pieceId, stat: 'agility' },
    { pieceId, stat: 'guts' },
  ];
}

function testsOfIntent({ battle, intent }: BattleControls): Test[] {
  switch (intent?.kind) {
    case 'shoot':
      return [{ pieceId: intent.figureId, stat: 'marksmanship' }, ...harmTo(intent.shot.targetId)];
    case 'fight': {
      const { attacker, defender } = planFight(battle, figureOf(battle, intent.figureId), intent.fight);
      return [attacker, defender].flatMap(({ figure, test }) => [
        { pieceId: figure.id, stat: test.stat },
        ...harmTo(figure.id),
      ]);
    }
    case 'test':
      return [{ pieceId: intent.figureId, stat: intent.stat ?? 'agility' }];
    default:
      return [];
  }
}

/** The tests that the players may have in mind, likeliest first: the one that waits for dice, then those of the open prompt. */
export function testsAtHand(controls: BattleControls): Test[] {
  const { battle, intent, actor, session } = controls;
  const all = piecesOnTable(battle).flatMap((piece) =>
    statsTestedBy(piece).map((stat) => ({ pieceId: piece.model.id, stat })),
  );
  const shown = intent && 'test' in intent ? intent.test : undefined;
  const wanted = testsOfIntent(controls);
  const purpose = session.pendingRoll?.request.purpose ?? (shown && `${shown.who} tests ${shown.what}`);
  const waiting = all.filter(
    ({ pieceId, stat }) => purpose === `${nameOf(battle, pieceId)} tests ${STAT_NAMES[stat]}`,
  );
  const possible = wanted.flatMap(({ pieceId, stat }) =>
    all.filter((test) => test.pieceId === pieceId && test.stat === stat),
  );
  const likely = [...new Set([...waiting, ...possible])];
  if (likely.length > 0) return likely;
  return [all.find(({ pieceId }) => pieceId === actor?.id) ?? all[0]].filter((test) => test !== undefined);
}
