import type { Referee } from '../../../engine/game';
import type { Battle, Side } from '../state/battle-state';
import { isDown, isStanding, leaveTable, posseOf } from '../state/pieces';
import { passesTest } from '../rules/stat-tests';
import { mention, tell } from '../events/tell';

export function mustTestToSkedaddle(battle: Battle, side: Side): boolean {
  const posse = posseOf(battle, side.id);
  const lostPercent = (posse.filter(isDown).length * 100) / posse.length;
  return posse.some(isStanding) && lostPercent >= battle.rules.settings.skedaddleLossPercent.value;
}

/** At the start of a turn. */
export function testToSkedaddle(battle: Battle, referee: Referee): void {
  for (const side of battle.sides.filter((candidate) => mustTestToSkedaddle(battle, candidate))) {
    const posse = posseOf(battle, side.id);
    tell(referee, {
      kind: 'side-wavering',
      side: mention(side),
      lost: posse.filter(isDown).length,
      posseSize: posse.length,
    });
    for (const figure of posse.filter(isStanding)) {
      if (passesTest(battle, referee, figure, 'guts')) continue;
      leaveTable(battle, figure, 'fled');
      tell(referee, { kind: 'skedaddled', actor: mention(figure) });
    }
  }
}
