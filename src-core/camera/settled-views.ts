import type { Point } from '../geometry/point';
import type { Pixels } from '../pictures/straighten';
import type { CameraSetup } from './camera-model';
import { countIn, joined, type Mask, maskOf } from './cell-mask';
import { type CellPairs, cellPairs } from './cell-pairs';
import { compareViews, coverCells } from './change-map';
import { allowForShading, changeOn } from './figure-noise';
import { cellAt, cellsAround, type Framing } from './framing';
import { reachOf } from './reach';
import { HAND_REST, Settling, SHADE_REST } from './settling';
import { Survey } from './survey';
import type { View, ViewChange } from './view-change';
import { Viewfinder } from './viewfinder';
import { warpGap } from './warp';

/** No hand rests through more stills than this. */
const MOST_STILLS_COVERED = 2;
/** In frames. What lies so long over the edge without a tremor is a box or a rulebook. */
const FURNITURE_REST = 150;
/** The unevenness of a change of light, as a logarithm, that takes a lamp or a shadow. */
const LEAST_RELIGHTING = 0.12;
/** In pixels of a view. */
const LEAST_UPSETTING_BUMP = 5;
/** The share of the table that may have stirred lately, for its new light to be believed. */
const MOST_UNREST = 0.35;
/** The change at both ends of a move that is taken while a hand is still about. */
const PLAIN_CHANGE = 5;
/** With no landmarks found, a view that is so like the last one is taken to be where it was. */
const LEAST_LIKENESS = { plain: 0.5, marked: 0.93 };
/** The share of the table that may be out of the frame. */
const MOST_OUTSIDE = 0.25;

/** How alike two views are in outline, from -1 to 1. */
function correlationOf({ before, after }: CellPairs): number {
  let [was, is, wasSquares, squares, products] = [0, 0, 0, 0, 0];
  const count = before.length / 3;
  for (let green = 1; green < before.length; green += 3) {
    const [then, now] = [before[green]!, after[green]!];
    was += then / count;
    is += now / count;
    wasSquares += (then * then) / count;
    squares += (now * now) / count;
    products += (then * now) / count;
  }
  return (products - was * is + 1) / Math.sqrt((wasSquares - was * was + 1) * (squares - is * is + 1));
}

/** Turns frames into pairs of settled views, aligned and matched for light. It knows nothing of what a change means. */
export class SettledViews {
  readonly survey: Survey;
  private figures: readonly Point[] = [];
  private figureCells: Mask = new Uint8Array();
  private readonly settling: Settling;
  private viewfinder: Viewfinder;
  private readonly firstMeans: Float32Array;
  private last: View;
  private isLost = false;
  private stillsCovered = 0;

  constructor(
    setup: CameraSetup,
    private readonly framing: Framing,
    first: Pixels,
    figures: readonly Point[],
    /** Both ends of each move that a pair of views leaves in no doubt. */
    private readonly sureMovesIn: (views: ViewChange) => Point[],
  ) {
    this.know(figures);
    this.survey = new Survey(setup, framing, first, figures);
    this.viewfinder = new Viewfinder(framing, first, this.survey.warp);
    this.last = this.viewfinder.view(first);
    this.firstMeans = cellPairs(framing, this.last, this.last).after;
    this.settling = new Settling(framing, this.viewfinder.glance(first));
  }

  get state(): 'watching' | 'waiting' | 'lost' {
    if (this.isLost) return 'lost';
    return this.settling.isSettled ? 'watching' : 'waiting';
  }

  /** Where the figures are thought to stand, in inches. */
  know(figures: readonly Point[]): void {
    this.figures = figures;
    this.figureCells = cellsAround(this.framing, figures, 1);
  }

  /** Null for most frames. */
  see(frame: Pixels): ViewChange | null {
    const { viewfinder, settling } = this;
    return settling.isDue(viewfinder.glance(frame), viewfinder.rim, this.figureCells)
      ? this.examine(frame, false)
      : null;
  }

  /** Null if the table is lost. */
  seeStill(frame: Pixels): ViewChange | null {
    return this.examine(frame, true);
  }

  private examine(frame: Pixels, isStill: boolean): ViewChange | null {
    const { framing, survey, settling } = this;
    const isMoving = !isStill && settling.rest === 0;
    const isFound = survey.find(frame, isStill);
    const isBumped =
      warpGap(survey.warp, this.viewfinder.warp, survey.corners) > LEAST_UPSETTING_BUMP * framing.step;
    if (survey.warp !== this.viewfinder.warp) this.viewfinder = new Viewfinder(framing, frame, survey.warp);
    const glance = this.viewfinder.glance(frame);
    const pair = this.pairWith(frame, isFound);
    if (!pair) {
      this.isLost ||= !isMoving;
      settling.noteExamined(glance, null, false);
      return null;
    }
    this.isLost = false;
    const { outside } = this.viewfinder;
    const cover = this.coverIn(pair.cells, isStill);
    const hidden = maskOf(framing.grid, (cell) => cover[cell] || outside[cell]);
    const views = compareViews(framing, this.last, pair.view, pair.cells, hidden);
    const isRelit = views.relighting > LEAST_RELIGHTING;
    allowForShading(framing, views, this.figures, isRelit || isBumped);
    // Someone who leans over the table changes its light too, but not for long.
    const isPassing =
      isRelit &&
      !isStill &&
      countIn(
        maskOf(framing.grid, (cell) => settling.ages[cell]! < SHADE_REST),
        framing.zone,
      ) >
        MOST_UNREST * countIn(framing.zone);
    const isClear = countIn(cover, framing.zone) === 0 && !isPassing;
    const isJudged = isClear || isStill || (settling.rest >= HAND_REST && !this.hidesFigure(cover));
    const left = isJudged ? hidden : isPassing ? null : this.allButSureMoves(views, hidden);
    settling.noteExamined(glance, left, isClear);
    if (!left) return null;
    this.last = views.after;
    if (isClear) survey.renew(this.figures);
    return views;
  }

  /** A hand may hide the other end of a move, so any change that is not explained is covered, and kept for later. */
  private allButSureMoves(views: ViewChange, hidden: Mask): Mask | null {
    const { framing } = this;
    const ends = this.sureMovesIn(views);
    const under = cellsAround(framing, ends, 1);
    const isPlain = ends.every((end) => (changeOn(framing, views, end) ?? 0) > PLAIN_CHANGE);
    if (ends.length === 0 || !isPlain || countIn(under, hidden) > 0) return null;
    const shown = cellsAround(framing, ends, 4);
    const left = maskOf(framing.grid, (cell) => hidden[cell] || !shown[cell]);
    coverCells(framing, views, left);
    return left;
  }

  private hidesFigure(cover: Mask): boolean {
    const { framing } = this;
    return this.figures.some((spot) => cover[cellAt(framing, framing.camera.toPixel(spot))]);
  }

  private pairWith(frame: Pixels, isFound: boolean): { view: View; cells: CellPairs } | null {
    const { framing, viewfinder } = this;
    if (countIn(viewfinder.outside, framing.surface) > MOST_OUTSIDE * countIn(framing.surface)) return null;
    const view = viewfinder.view(frame);
    const cells = cellPairs(framing, this.last, view);
    const least = this.survey.isPlain ? LEAST_LIKENESS.plain : LEAST_LIKENESS.marked;
    return isFound || correlationOf(cells) > least ? { view, cells } : null;
  }

  private coverIn(cells: CellPairs, isStill: boolean): Mask {
    const { framing, viewfinder } = this;
    const { busy, ages } = this.settling;
    const { solid, shade } = reachOf(framing, cells, this.firstMeans, viewfinder, isStill);
    if (isStill) {
      this.stillsCovered = solid.includes(1) ? this.stillsCovered + 1 : 0;
      return this.stillsCovered > MOST_STILLS_COVERED ? joined(framing.grid, []) : solid;
    }
    const rested = maskOf(framing.grid, (cell) => ages[cell]! >= FURNITURE_REST);
    const isFurniture = countIn(solid, rested) > 0.8 * countIn(solid);
    return maskOf(
      framing.grid,
      (cell) => (solid[cell] && !isFurniture) || busy[cell] || (shade[cell] && ages[cell]! < SHADE_REST),
    );
  }
}
