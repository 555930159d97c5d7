import type { Veteran } from '../../campaign/careers';
import { counted, listed } from '../../words';
import { formatCents } from '../../reading/money';
import { html, type Html, printablePage } from './html';
import { displayName, ORNAMENT_CSS, portrait } from './ornaments';
import type { Paper } from './paper';

export interface Poster extends Veteran {
  portraitUrl: string | null;
}

const MOST_NAMED = 4;
const LINE_WIDTH_POINTS = 460;

const CSS = `${ORNAMENT_CSS}
.poster { display: flex; flex-direction: column; align-items: center; gap: 7pt; height: calc(var(--paper-height) - 2 * var(--margin) - 2pt); padding: 18pt 22pt; overflow: hidden; border: 7pt double; text-align: center; font-size: 14pt; break-inside: avoid; }
.poster + .poster { break-before: page; }
@media screen { .poster + .poster { margin-top: calc(2 * var(--margin)); } }
h1 { font-size: 88pt; line-height: 1; white-space: nowrap; }
h2 { width: 100%; padding: 5pt 0; border-block: 2pt solid; font-size: 24pt; }
.portrait { flex: 1; width: 270pt; margin-block: 5pt; border: 3pt solid; border-radius: 0; }
.hat { padding: 20pt; color: var(--ink); stroke-width: 1.2; }
footer { width: 100%; padding-top: 7pt; border-top: 2pt solid; font-size: 11pt; font-weight: 700; word-spacing: 2pt; text-transform: uppercase; }
`;

/** "Ann, Bo, Cy and 3 others". */
function someOf(names: readonly string[]): string {
  if (names.length <= MOST_NAMED) return listed(names);
  const named = names.slice(0, MOST_NAMED - 1);
  return listed([...named, counted(names.length - named.length, 'other')]);
}

function posterOf(poster: Poster, territory: string): Html {
  const { member, warband, career } = poster;
  const victims = [...new Set(career.victims)];
  const marks = [...new Set(career.injuries.map(({ name }) => name))];
  return html`<section class="poster">
    <h1>WANTED</h1>
    <h2>DEAD OR ALIVE</h2>
    ${portrait(poster)}
    ${displayName(member.name, { widthPoints: LINE_WIDTH_POINTS, heightPoints: 70, largestPoints: 44 })}
    <p>
      <b>${victims.length > 0 ? `For bringing down ${someOf(victims)}.` : 'For crimes against the peace.'}</b
      ><br />
      Rides with ${warband.name}. ${member.weapons.length > 0 && `Armed with ${someOf(member.weapons)}.`}
      ${marks.length > 0 && `Known by: ${someOf(marks)}.`}
    </p>
    <div class="red">
      ${displayName(`${formatCents(career.bountyCents)} REWARD`, { widthPoints: LINE_WIDTH_POINTS, heightPoints: 52, largestPoints: 46 })}
    </div>
    <footer>Apply to the nearest sheriff · ${territory}</footer>
  </section>`;
}

/** A sheet for each outlaw. */
export function wantedPostersPage(posters: readonly Poster[], territory: string, paper: Paper): string {
  const body = posters.map((poster) => posterOf(poster, territory));
  return printablePage({ title: `Wanted in ${territory}`, paper, css: CSS, body });
}
