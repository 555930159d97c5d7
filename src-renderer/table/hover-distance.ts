import { formatInches } from '../../src-core/geometry/inches';
import { inchesBetween } from '../../src-core/skedaddle/measuring';
import type { Scene } from './scene';
import type { Link } from './table-view';
import { standsFor } from './tokens';

/** The line from the active figure to the piece that is pointed at. */
export function hoverLink({ battle, marks, tokens, live }: Scene): Link | undefined {
  const from = tokens.find((token) => standsFor(token, marks.activeId));
  const to = tokens.find((token) => token.id === live.hoverId);
  if (!from || !to || from === to) return undefined;
  return {
    fromId: from.id,
    toId: to.id,
    label: formatInches(inchesBetween(battle, from.id, to.id)),
    tone: 'range',
  };
}
