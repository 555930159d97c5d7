import { inchesBetween } from '../../../src-core/games/skedaddle/rules/measuring';
import { sightBetween } from '../../../src-core/games/skedaddle/rules/line-of-sight';
import { COVER_WORDS } from '../../../src-core/games/skedaddle/rules/sight-words';
import type { Scene } from './scene';
import type { Link } from './marks';
import { standsFor } from './tokens';
import { showDistance } from '../../ui/units.svelte';

/** The line from the active figure to the piece that is pointed at. */
export function hoverLink({ battle, marks, tokens, live, showsSight }: Scene): Link | undefined {
  const from = tokens.find((token) => standsFor(token, marks.activeId));
  const to = tokens.find((token) => token.id === live.hoverId);
  if (!from || !to || from === to) return undefined;
  const sight = showsSight ? sightBetween(battle, from.id, to.id) : undefined;
  const distance = showDistance(inchesBetween(battle, from.id, to.id));
  return {
    fromId: from.id,
    toId: to.id,
    label: sight ? `${distance} (${COVER_WORDS[sight.cover]})` : distance,
    tone: sight?.cover === 'blocked' ? 'muted' : 'range',
    sight,
  };
}
