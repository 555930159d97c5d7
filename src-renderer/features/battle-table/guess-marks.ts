import { gapBetween, roundBase } from '../../../src-core/geometry/base';
import type { Drawing } from '../../table/drawing';
import type { Scene } from './scene';

/** Each guess of the camera's is a line from a token to a lettered spot, or a question mark on the token. */
export function guessMarks({ marks, tokens }: Scene): Pick<Drawing, 'rings' | 'measures' | 'tags'> {
  const guesses = (marks.guesses ?? []).flatMap(({ pieceId, to, label }) =>
    tokens
      .filter(({ id }) => id === pieceId)
      .map(({ base }) => ({ base, label, end: to && roundBase(to, base.widthInches) })),
  );
  const spots = new Map(guesses.flatMap(({ label, end }) => (end ? [[label, end] as const] : [])));
  const tone = 'command';
  return {
    rings: [...spots.values()].map((base) => ({ base, inches: 0.1, label: '', tone })),
    measures: guesses.flatMap(({ base, end }) =>
      end ? { ...gapBetween(base, end), label: '', tone, style: 'link' } : [],
    ),
    tags: [
      ...[...spots].map(([label, base]) => ({ base, label, tone, essential: true }) as const),
      ...guesses
        .filter(({ end }) => !end)
        .map(({ base }) => ({ base, label: 'Out of sight?', tone, essential: true }) as const),
    ],
  };
}
