import { type Content, html } from '../../../../../src-core/print/pages/html';
import type { Battle, Side } from '../../../../../src-core/games/skedaddle/state/battle-state';
import { deploymentZones, type Zone } from '../../../../../src-core/games/skedaddle/turn/deployment-zones';
import { SIDE_INKS } from '../../../../../src-core/print/pack/side-marks';
import type { Sheet } from './sheet';
import { homeEdgeWords } from '../../../../../src-core/games/skedaddle/rules/edge-shares';
import { areAllied } from '../../../../../src-core/games/skedaddle/state/alliances';

interface PrintedZone extends Zone {
  colour: Side['colour'] | 'shared';
}

/** Buildings that are rolled for already show their numbers. */
export function printedZones(battle: Battle): PrintedZone[] {
  return deploymentZones(battle)
    .filter(({ kind }) => kind !== 'building')
    .map((zone) => ({
      ...zone,
      colour: battle.sides.find(({ id }) => id === zone.sideId)?.colour ?? 'shared',
    }));
}

export function zoneShapes(sheet: Sheet, zones: readonly PrintedZone[]): Content {
  return zones.map(
    ({ kind, colour, polygon }) =>
      html`<path class="zone ${kind} ${colour}" d="${sheet.path([polygon])}Z" />`,
  );
}

/** Who starts where, in words that need no colour to read. */
export function deploymentNotes(battle: Battle, sheet: Sheet): Content {
  const { deployment, sides } = battle;
  const depth = sheet.length(battle.rules.settings.deploymentDepthInches.value);
  const note = ({ name, colour }: Side, where: string): Content =>
    html`<li>
      <i class="swatch ${colour}"></i><b><bdi>${name}</bdi>:</b> ${where}.
    </li>`;
  if (deployment.kind === 'buildings')
    return html`<li>Each figure rolls a die, and starts in the building of that number.</li>`;
  if (deployment.kind === 'zones')
    return sides.map((side) => note(side, `in the dashed zone nearest the ${side.edge} edge`));
  if (deployment.kind === 'edges')
    return sides.map((side) => note(side, `within ${depth} of ${homeEdgeWords(battle, side)}`));
  return sides.map((side) =>
    note(
      side,
      areAllied(battle, side.id, deployment.sideId) ? `within ${depth} of a secret edge` : 'in the middle',
    ),
  );
}

export const ZONE_CSS = `
${Object.entries(SIDE_INKS)
  .map(([colour, ink]) => `.${colour} { color: ${ink}; }`)
  .join(' ')}
.orange { color: #9c5a00; } .teal { color: #11727a; }
.shared { color: var(--ink-soft); }
.zone { fill: currentColor; fill-opacity: 0.09; stroke: currentColor; stroke-width: 0.9; stroke-dasharray: 5 3; }
.approach { fill-opacity: 0.04; stroke: none; }
.swatch { display: inline-block; width: 12pt; height: 8pt; margin-right: 3pt; border: 0.9pt dashed; background: color-mix(in srgb, currentColor 12%, #fff); }`;
