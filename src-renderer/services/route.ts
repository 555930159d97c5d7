import type { Timeline } from '../../src-core/engine/history';
import type { Scenario } from '../../src-core/games/skedaddle/scenario/definition';
import type { Battle } from '../../src-core/games/skedaddle/state/battle-state';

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

/** A screen, with what it is handed. */
export type Route =
  | { screen: 'home'; request?: HomeRequest }
  | { screen: 'table'; opened?: TableFile }
  | { screen: 'warbands'; file?: File }
  | { screen: 'scenarios' }
  | { screen: 'campaign'; battleIdToSettle?: string }
  | { screen: 'rules'; file?: File }
  | { screen: 'replay'; timeline: Timeline<Battle> }
  | { screen: 'saloon'; gameIdToSetUp?: string };

/** The screens that need nothing handed to them. */
export type TabScreen = Exclude<Route['screen'], 'replay'>;
