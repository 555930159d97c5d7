import { undrafted } from '../../../engine/drafts';
import type { Point } from '../../../geometry/point';
import { recentSight } from '../../../table/recent-sights';
import { type Sight, sightFrom } from '../../../table/sight';
import type { SightRules } from '../../../table/sight-barriers';
import type { Body, Stance } from '../../../table/sight-bodies';
import { sweepField } from '../../../table/sight-field';
import { type Barriers, indexedBarriers } from '../../../table/sight-index';
import type { Battle } from '../state/battle-state';
import { baseOf, pieceOf, piecesOnTable, riderOf } from '../state/pieces';
import { elevationOf } from '../state/roofs';
import type { Settings } from '../state/rule-set';

/** The same settings must give the same object, or the table's barriers would be indexed afresh. */
const knownRules = new WeakMap<Settings, SightRules>();

function sightRulesOf(battle: Battle): SightRules {
  const settings = undrafted(battle.rules.settings);
  const rules = knownRules.get(settings) ?? {
    eyeHeightInches: settings.eyeHeightInches.value,
    coverHeightInches: settings.coverHeightInches.value,
    touchingCoverInches: settings.touchingCoverInches.value,
    partlyHiddenPercent: settings.partlyHiddenPercent.value,
    windowSillInches: settings.windowSillInches.value,
    openingTopInches: settings.openingTopInches.value,
  };
  knownRules.set(settings, rules);
  return rules;
}

export function barriersOn(battle: Battle): Barriers {
  return indexedBarriers(battle.table, sightRulesOf(battle));
}

export function stanceOf(battle: Battle, id: string, elevationInches = elevationOf(battle, id)): Stance {
  const { eyeHeightInches, riderEyeHeightInches, snakeEyeHeightInches } = battle.rules.settings;
  const { kind, model } = pieceOf(battle, id);
  const onFoot = kind === 'figure' && model.horseId === null;
  const eye = kind === 'snake' ? snakeEyeHeightInches : onFoot ? eyeHeightInches : riderEyeHeightInches;
  const rider = kind === 'horse' ? riderOf(battle, model) : undefined;
  return {
    id: rider?.id ?? id,
    base: baseOf(battle, id),
    elevationInches,
    eyeInches: elevationInches + eye.value,
  };
}

/** The figures and horses, if the house switches put them in the way. A rider and the horse are one body. */
export function bodiesOn(battle: Battle): Body[] {
  const { figuresBlockSight, figuresGiveCover } = battle.rules.settings;
  if (!figuresBlockSight.value && !figuresGiveCover.value) return [];
  return piecesOnTable(battle)
    .filter(({ kind }) => kind !== 'snake')
    .map(({ kind, model }) => ({
      ...stanceOf(battle, model.id),
      name: kind === 'figure' ? model.name : 'a horse',
      sight: figuresBlockSight.value ? 'blocks' : 'clear',
      cover: figuresGiveCover.value ? 'soft' : 'none',
    }));
}

export function sightBetween(battle: Battle, fromId: string, toId: string): Sight {
  const line = [barriersOn(battle), stanceOf(battle, fromId), stanceOf(battle, toId)] as const;
  const bodies = bodiesOn(battle);
  return bodies.length === 0 ? recentSight(...line) : sightFrom(...line, bodies);
}

export function fieldOfSight(battle: Battle, looker: Stance): (readonly Point[])[] {
  return sweepField(battle.table, sightRulesOf(battle), looker, bodiesOn(battle));
}
