import type { Timeline } from '../../src-core/engine/history';
import type { Scenario } from '../../src-core/games/skedaddle/scenario/definition';
import type { Battle } from '../../src-core/games/skedaddle/state/battle-state';
import type { EffectList, EntryPlace, Rulebook } from '../../src-core/rulebook/rulebook';

/** What Home opens on: the tour's first step, or New battle. With no warbands named, the usual rivals fight. */
export type HomeRequest =
  | { kind: 'tour' }
  | { kind: 'scenario'; scenario: Scenario }
  | { kind: 'warbands'; warbandIds: readonly string[] };

/** A file to lay on the open battle's table. */
export interface TableFile {
  kind: 'map' | 'picture';
  file: File;
}

/** A test table for one entry of the rules. */
export interface TrialRoute {
  screen: 'trial';
  book: Rulebook;
  list: EffectList;
  index: number;
}

/** A screen, with what it is handed. */
export type Route =
  | { screen: 'home'; request?: HomeRequest }
  | { screen: 'table'; opened?: TableFile }
  | { screen: 'warbands'; file?: File }
  | { screen: 'scenarios'; file?: File }
  | { screen: 'campaign'; battleIdToSettle?: string }
  | { screen: 'rules'; file?: File; place?: EntryPlace }
  | TrialRoute
  | { screen: 'replay'; timeline: Timeline<Battle> }
  | { screen: 'saloon'; gameIdToSetUp?: string };

/** The screens that need nothing handed to them. */
export type TabScreen = Exclude<Route['screen'], 'replay' | 'trial'>;
