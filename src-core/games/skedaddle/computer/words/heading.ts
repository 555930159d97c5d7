import { asTaped, phrase, type Phrase } from '../../../../geometry/phrase';
import { moveInchesOf } from '../../actions/movement';
import type { Battle, Edge, Figure } from '../../state/battle-state';
import type { Decision } from '../plan';
import { called, pieceCalled } from './names';

/** Where a Move goes when there is no map to point at. */
export type Heading =
  /** With no `enemyId`, whoever is nearest. It stops once it is `withinInches` of them. */
  | { to: 'enemy'; enemyId?: string; withinInches?: number; byCover: boolean }
  | { to: 'cover' }
  | { to: 'piece'; pieceId: string }
  /** With no `edge`, the nearest. */
  | { to: 'edge'; edge?: Edge };

export interface HeadedDecision extends Decision {
  heading?: Heading;
}

export function edgeWords(edge: Edge | undefined): string {
  return edge ? `the ${edge} edge` : 'the nearest table edge';
}

function enemyWords(battle: Battle, heading: Extract<Heading, { to: 'enemy' }>): Phrase {
  const { enemyId, withinInches, byCover } = heading;
  const way = `toward ${enemyId === undefined ? 'the nearest enemy' : called(battle, enemyId)}`;
  if (withinInches)
    return phrase`${way}, stopping within ${asTaped(withinInches)}${byCover ? ', in cover if there is any' : ''}`;
  return byCover ? `${way}, stopping in cover if there is any` : way;
}

export function headingWords(battle: Battle, figure: Figure, heading?: Heading): Phrase {
  const length = phrase`up to ${asTaped(moveInchesOf(battle, figure))}`;
  switch (heading?.to) {
    case 'enemy':
      return phrase`${length} ${enemyWords(battle, heading)}`;
    case 'cover':
      return phrase`${length} to the nearest cover from the enemy`;
    case 'piece':
      return phrase`${length} toward ${pieceCalled(battle, heading.pieceId)}`;
    case 'edge':
      return phrase`${length} toward ${edgeWords(heading.edge)}`;
    case undefined:
      return length;
  }
}
