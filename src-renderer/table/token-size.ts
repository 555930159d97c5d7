import type { Base } from '../../src-core/geometry/base';
import { distanceBetween, type Point, pointAlong } from '../../src-core/geometry/point';
import type { Drawing, Token } from './drawing';

const LEAST_REMS = 1.5;
/** Zoomed far out, tokens of a readable size would hide the table. */
const MOST_INCHES = 3.5;
/** Shares of the least width. An animal has no rank to read, and a portrait needs room beside one. */
const SHARES = { animal: 0.7, portrait: 1.25 };
const SPREADING_ROUNDS = 3;

/** How wide a token must be drawn, at a zoom, for its rank to be read from arm's length. */
export function leastTokenInches(remPixels: number, pixelsPerInch: number): number {
  return Math.min(MOST_INCHES, (LEAST_REMS * remPixels) / pixelsPerInch);
}

function grownBase(base: Base, leastInches: number): Base {
  const scale = Math.max(1, leastInches / base.widthInches);
  return { ...base, lengthInches: base.lengthInches * scale, widthInches: base.widthInches * scale };
}

function grown(token: Token, leastInches: number): Token {
  const { figure } = token;
  const share = !figure ? SHARES.animal : figure.portrait ? SHARES.portrait : 1;
  const base = grownBase(token.base, leastInches * share);
  const baseInches = Math.max(figure?.baseInches ?? 0, leastInches * share);
  return { ...token, base, figure: figure && { ...figure, baseInches } };
}

interface Disc {
  home: Point;
  centre: Point;
  radiusInches: number;
  /** How far it can go from home and still cover its true base. */
  slackInches: number;
}

function shove(disc: Disc, from: Point, inches: number): void {
  const wanted = pointAlong(from, disc.centre, 1 + inches / distanceBetween(from, disc.centre));
  const strayInches = distanceBetween(disc.home, wanted);
  disc.centre =
    strayInches > disc.slackInches ? pointAlong(disc.home, wanted, disc.slackInches / strayInches) : wanted;
}

function spread(discs: readonly Disc[]): void {
  const row = discs.toSorted((first, second) => first.home.x - second.home.x);
  const reachInches = 2 * Math.max(...row.map(({ radiusInches, slackInches }) => radiusInches + slackInches));
  for (let round = 0; round < SPREADING_ROUNDS; round++) {
    row.forEach((disc, index) => {
      for (let next = index + 1; next < row.length; next++) {
        const other = row[next];
        if (!other || other.home.x - disc.home.x > reachInches) break;
        const [here, there] = [disc.centre, other.centre];
        const apartInches = distanceBetween(here, there);
        const overlapInches = disc.radiusInches + other.radiusInches - apartInches;
        if (overlapInches <= 0 || apartInches === 0) continue;
        shove(disc, there, overlapInches / 2);
        shove(other, here, overlapInches / 2);
      }
    });
  }
}

/** The tokens as they are drawn and clicked: small ones enlarged, and eased apart where they would then overlap. */
export function drawnTokens(tokens: readonly Token[], leastInches: number): Token[] {
  const discs = tokens.map((token) => {
    const drawn = grown(token, leastInches);
    const { centre, widthInches } = drawn.base;
    const slackInches = (widthInches - token.base.widthInches) / 2;
    return { drawn, home: centre, centre, radiusInches: widthInches / 2, slackInches };
  });
  spread(discs);
  return discs.map(({ drawn, centre }) => ({ ...drawn, base: { ...drawn.base, centre } }));
}

/** Rings and lines are left as they are, since they measure from the true bases. */
export function withDrawnTokens(drawing: Drawing, leastInches: number): Drawing {
  const { tokens, tags, attempt } = drawing;
  return {
    ...drawing,
    tokens: drawnTokens(tokens, leastInches),
    tags: tags.map((tag) => ({ ...tag, base: grownBase(tag.base, leastInches) })),
    attempt: attempt?.ghost
      ? {
          ...attempt,
          base: grownBase(attempt.base, leastInches),
          ghost: { ...attempt.ghost, token: grown(attempt.ghost.token, leastInches) },
        }
      : attempt,
  };
}
