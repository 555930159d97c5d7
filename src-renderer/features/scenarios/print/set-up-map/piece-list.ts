import { type Content, html } from '../../../../../src-core/print/pages/html';
import type { Units } from '../../../../../src-core/geometry/units';
import type { TerrainPiece } from '../../../../../src-core/table/terrain';
import { type Entry, figureOf, type Gap, isOval } from './entries';

function sizeOf({ widthInches, depthInches, heightInches }: TerrainPiece, units: Units): string {
  const lengths = heightInches > 0 ? [widthInches, depthInches, heightInches] : [widthInches, depthInches];
  return lengths.map((inches) => figureOf(inches, units)).join(' × ');
}

/** The shorter way round. */
function turnOf(piece: TerrainPiece): string {
  const { rotationDegrees, widthInches, depthInches } = piece;
  if (isOval(piece) && widthInches === depthInches) return '';
  const degrees = Math.round(rotationDegrees + 360 * Math.round(-rotationDegrees / 360));
  return degrees === 0 ? '' : `${degrees}°`;
}

function gapCell({ edge, inches }: Gap, units: Units): Content {
  return html`<td>${figureOf(inches, units)} <b class="from">${edge.charAt(0).toUpperCase()}</b></td>`;
}

export function pieceList(entries: readonly Entry[], units: Units): Content {
  if (entries.length === 0) return html`<p>The table is open ground, with nothing to lay out.</p>`;
  const rows = entries.map(
    ({ key, name, piece, across, down }) =>
      html`<tr>
        <th scope="row">${key}</th>
        <td><bdi>${name}</bdi></td>
        <td>${piece ? sizeOf(piece, units) : 'to its centre'}</td>
        ${gapCell(across, units)} ${gapCell(down, units)}
        <td>${piece && turnOf(piece)}</td>
      </tr>`,
  );
  return html`<p class="how">
      In ${units}. Size is width × depth × height. Measure from the edge named (W, E, N or S) to the piece’s
      nearest side or corner. Turns are clockwise.
    </p>
    <div class="list">
      <table>
        <thead>
          <tr>
            <th>Key</th>
            <th>Piece</th>
            <th>Size</th>
            <th colspan="2">From the edges</th>
            <th>Turn</th>
          </tr>
        </thead>
        <tbody>
          ${rows}
        </tbody>
      </table>
    </div>`;
}

export const LIST_CSS = `
.how { margin: 6pt 0 3pt; color: var(--ink-soft); font-size: 8pt; break-after: avoid; }
.list { columns: 2; column-gap: 14pt; }
table { width: 100%; border-spacing: 0; font-size: 8pt; line-height: 1.2; font-variant-numeric: tabular-nums; }
tr, thead { break-inside: avoid; }
th, td { padding: 1.2pt 2.5pt 0.4pt; border-bottom: 0.4pt solid var(--line); text-align: right; white-space: nowrap; }
tr > :nth-child(-n + 3) { text-align: left; }
td:nth-child(2) { white-space: normal; }
thead th { border-bottom: 0.8pt solid var(--ink); color: var(--ink-soft); font-size: 7pt; }
.from { display: inline-block; width: 7pt; color: var(--ink-red); text-align: center; }`;
