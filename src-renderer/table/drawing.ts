import type { Base } from '../../src-core/geometry/base';
import type { Point } from '../../src-core/geometry/point';
import type { Segment } from '../../src-core/geometry/polygon';
import type { SideColour, Trail } from '../../src-core/table/trail-shapes';
import type { Route } from '../../src-core/table/paths';
import type { Ground } from '../../src-core/table/reachable-ground';
import type { Table } from '../../src-core/table/table';
import type { TerrainPiece } from '../../src-core/table/terrain';

export type Tone = 'move' | 'command' | 'range' | 'attack' | 'snake' | 'muted';
export type Badge = 'wounded' | 'shocked' | 'hidden' | 'deputized' | 'jammed' | 'off camera';

export interface Token {
  id: string;
  kind: 'figure' | 'horse' | 'snake';
  name: string;
  base: Base;
  badges: Badge[];
  figure: {
    colour: SideColour;
    rank: string;
    baseInches: number;
    horseId: string | null;
    portrait: string | null;
  } | null;
}

/** Which tokens stand out, by id. */
export interface Emphasis {
  activeId?: string;
  /** Its label spells out its badges. */
  pointedId?: string;
  outlinedIds: ReadonlySet<string>;
  litIds: ReadonlySet<string>;
  /** Those who keep their names in a crowd. With none given, all do. */
  namedIds?: ReadonlySet<string>;
}

/** Which tokens wear a small mark at their rim, by id. */
export interface Pins {
  ringedIds: ReadonlySet<string>;
  starredIds: ReadonlySet<string>;
  boxedIds: ReadonlySet<string>;
}

export interface Caption {
  label: string;
  tone: Tone;
}

/** At a distance from a base's edge. */
export interface Circle extends Caption {
  base: Base;
  inches: number;
}

/** A line with its reading. */
export interface Measure extends Caption {
  from: Point;
  corners?: readonly Point[];
  to: Point;
  /** A tape has end stops, as a ruler does. */
  style: 'link' | 'tape';
  /** Set on a pinned ruler, whose label unpins it. */
  rulerId?: string;
}

/** A label beside a base. Only an essential one is shown where there is no room. */
export interface Tag extends Caption {
  base: Base;
  essential: boolean;
}

/** Something that a line meets, outlined and named. */
export interface Obstruction extends Caption {
  outline: readonly Point[];
  at: Point;
  stopsLine: boolean;
}

/** Marked ground. What has no colour is drawn in ink. */
export interface Areas {
  zones: readonly {
    kind: 'edge' | 'building' | 'middle' | 'approach' | 'drawn';
    polygon: readonly Point[];
    label: string;
    colour: SideColour | null;
  }[];
  places: readonly { piece: TerrainPiece; withinInches: number; colour: SideColour | null }[];
}

export interface Aftermath {
  crater: { centre: Point; radiusInches: number } | null;
  graves: readonly { at: Point; colour: SideColour }[];
  dustClouds: readonly Point[];
  flags: readonly Point[];
}

/** A spot that is being tried. */
export interface Attempt extends Caption {
  /** What would stand there. */
  base: Base;
  /** More lines beneath its label. */
  remarks: readonly Caption[];
  /** With none, the spot gets a dot. */
  ghost?: { token: Token; opacity: number };
  route?: Pick<Route, 'points'> & Partial<Route>;
  blast?: Omit<Circle, 'label'>;
}

/** All that the table shows, in inches. It holds no rule, and is replaced whole at pointer rate. */
export interface Drawing {
  /** The scenery is repainted only when this is another object. */
  table: Table;
  areas: Areas;
  /** Outlines, which may overlap. All outside them is shaded. */
  light?: readonly (readonly Point[])[];
  /** Tinted ground, each within the next. */
  reach?: readonly Ground[];
  aftermath: Aftermath;
  rings: readonly Circle[];
  trails: readonly Trail[];
  /** The last is on top. */
  tokens: readonly Token[];
  emphasis: Emphasis;
  pins: Pins;
  measures: readonly Measure[];
  /** Those that follow the pointer, whose labels are always shown. */
  liveMeasures: readonly Measure[];
  /** Readings along lines that are already drawn. */
  legs: readonly Measure[];
  tags: readonly Tag[];
  obstructions: readonly Obstruction[];
  pointedDoor?: { segment: Segment; label: string };
  attempt?: Attempt;
  /** Opposite corners of a box that is being dragged round some tokens. */
  selectionBox?: { from: Point; to: Point };
}
