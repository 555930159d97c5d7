import { gapBetween, radiusOf, roundBase } from '../../../src-core/geometry/base';
import { distanceBetween, type Point } from '../../../src-core/geometry/point';
import type { Battle, Figure } from '../../../src-core/games/skedaddle/state/battle-state';
import {
  baseOf,
  nameOf,
  type Piece,
  piecesOnTable,
  sideOf,
} from '../../../src-core/games/skedaddle/state/pieces';
import { isOutOfSight } from '../../../src-core/games/skedaddle/state/out-of-sight';
import type { Badge, Token } from '../../table/drawing';

function badgesOf(figure: Figure): Badge[] {
  const shown: Partial<Record<Badge, boolean>> = {
    wounded: figure.wounds > 0,
    shocked: figure.shocked,
    hidden: figure.hidden,
    deputized: figure.deputized,
    jammed: figure.weapons.some((weapon) => weapon.jammed),
  };
  return (Object.keys(shown) as Badge[]).filter((badge) => shown[badge]);
}

function tokenOf(battle: Battle, { kind, model }: Piece): Token {
  const common = { id: model.id, kind, name: nameOf(battle, model.id), base: baseOf(battle, model.id) };
  const lost: Badge[] = isOutOfSight(battle, model.id) ? ['off camera'] : [];
  if (kind !== 'figure')
    return { ...common, badges: model.wounds > 0 ? ['wounded', ...lost] : lost, figure: null };
  const { sideId, card, baseInches, horseId, portrait } = model;
  const figure = {
    colour: sideOf(battle, sideId).colour,
    rank: card?.rank ?? '★',
    baseInches,
    horseId,
    portrait,
  };
  return { ...common, badges: [...badgesOf(model), ...lost], figure };
}

export function tokensOf(battle: Battle): Token[] {
  return piecesOnTable(battle).map((piece) => tokenOf(battle, piece));
}

/** A rider's token also stands for the horse beneath. */
export function standsFor(token: Token, id: string | null): boolean {
  return id !== null && (token.id === id || token.figure?.horseId === id);
}

/** The nearest token whose edge is within reach of a spot; of overlapping ones, that with the nearest centre. */
export function tokenAt(tokens: readonly Token[], spot: Point, reachInches: number): Token | undefined {
  const fromCentre = ({ base }: Token): number => distanceBetween(base.centre, spot);
  return tokens
    .filter((token) => fromCentre(token) <= radiusOf(token.base) + reachInches)
    .map((token) => ({ token, inches: gapBetween(token.base, roundBase(spot, 0)).inches }))
    .filter(({ inches }) => inches <= reachInches)
    .sort(
      (first, second) => first.inches - second.inches || fromCentre(first.token) - fromCentre(second.token),
    )[0]?.token;
}
