import { roundBase } from '../../../src-core/geometry/base';
import { shortened } from '../../../src-core/words';
import type { Tag, Token } from '../../table/drawing';
import type { Battle } from '../../../src-core/games/skedaddle/state/battle-state';
import { statusMarkersOn } from '../../../src-core/games/skedaddle/state/status-marker';

const LONGEST_LABEL = 28;

/** One label names all of a figure's markers. */
export function statusMarkerTags(battle: Battle, tokens: readonly Token[]): Tag[] {
  if (!battle.statusMarkers?.length) return [];
  const marked = [
    ...tokens.map((token) => ({ base: token.base, markers: statusMarkersOn(battle, token) })),
    ...battle.statusMarkers.flatMap((marker) =>
      'at' in marker.on ? { base: roundBase(marker.on.at, 1), markers: [marker] } : [],
    ),
  ];
  return marked
    .filter(({ markers }) => markers.length > 0)
    .map(({ base, markers }) => ({
      base,
      label: shortened(markers.map(({ name }) => name).join(', '), LONGEST_LABEL),
      tone: 'command',
      essential: false,
    }));
}
