import { counted, signed } from '../../words';
import { formatLimit } from '../../geometry/inches';
import { entryText } from '../../games/skedaddle/state/entry-text';
import { traitsOf } from '../../games/skedaddle/state/traits';
import { ALLEGIANCE_NAMES } from '../../games/skedaddle/state/character';
import { totalCents } from '../../games/skedaddle/posse/prices';
import { formatCents } from '../../reading/money';
import { type Content, html, type Html } from './html';
import { cardChip, displayName, emblem, portrait, STAT_HEADINGS, statFaces, tally } from './ornaments';
import type { Item, PrintedCharacter, PrintedPosse } from './printed-posse';

/** A larger posse gets tighter rows, to stay on one page. */
const ROOMY_POSSE_SIZE = 7;
const TITLE_BOX = { widthPoints: 350, heightPoints: 44, largestPoints: 28 };
const NAME_BOX = { widthPoints: 104, heightPoints: 27, largestPoints: 12 };
/** A name that needs more room than its box grows the row, and stays readable. */
const LONG_NAME_BOX = { widthPoints: 98, heightPoints: Infinity, largestPoints: 8 };
const LONG_NAME_LENGTH = 36;
const RULED_LINES = 28;

function masthead({ roster, rules, living }: PrintedPosse): Html {
  const total = totalCents(rules, living);
  const { budgetCents } = roster;
  const balance =
    budgetCents !== null &&
    html`<p>of ${formatCents(budgetCents)} budget</p>
      <p class="${total > budgetCents ? 'red' : 'soft'}">
        ${formatCents(Math.abs(budgetCents - total))} ${total > budgetCents ? 'over' : 'left'}
      </p>`;
  return html`<header>
    ${emblem(roster.allegiance)}
    <div class="title">
      <div role="heading" aria-level="1">${displayName(roster.name, TITLE_BOX)}</div>
      <p class="soft">
        ${ALLEGIANCE_NAMES[roster.allegiance]} posse · ${counted(living.length, 'character')}
      </p>
    </div>
    <div class="total">
      <p class="caps">Total</p>
      <h2>${formatCents(total)}</h2>
      ${balance}
    </div>
  </header>`;
}

function remark(className: string, { name, text }: Item): Html {
  return html`<span class="${className}"><b>${name}</b> <bdi class="as-typed">${text}</bdi></span> `;
}

function characterRows(character: PrintedCharacter): Html {
  const { entry, weapons, injuries, notes } = character;
  const remarks = [
    ...injuries.map((item) => remark('injury', item)),
    ...notes.map((item) => remark('note', item)),
  ];
  return html`<tbody>
    <tr>
      <td rowspan="2">${portrait(character)}</td>
      <td>
        <div class="who">
          ${displayName(entry.name, entry.name.length > LONG_NAME_LENGTH ? LONG_NAME_BOX : NAME_BOX)}${cardChip(character)}
        </div>
        <p class="soft">${character.calling} · ${formatLimit(entry.baseInches, character.units)}&nbsp;base</p>
        <p><b>${entry.traits.join(', ')}</b></p>
      </td>
      ${statFaces(character).map((face) => html`<td class="stat">${face}</td>`)}
      <td class="arms">
        ${weapons.map(({ name, text, shots = 0, shotsSpent }) => html`<p>${tally('shots', shots, shotsSpent)}<b>${name}</b> <span class="soft">${text}</span></p>`)}
        ${weapons.length === 0 && html`<p class="soft">Unarmed</p>`}
      </td>
      <td class="last">
        ${tally('wounds', character.wounds, character.woundsTaken)}
        <p><b>${character.cost}</b></p>
      </td>
    </tr>
    <tr>
      <td class="remarks" colspan="8">${remarks}</td>
    </tr>
  </tbody>`;
}

function traitsExplained({ roster, rules, units }: PrintedPosse): Content {
  const held = new Set(roster.members.flatMap((member) => traitsOf(rules, member).map(({ trait }) => trait)));
  const lines = [...held].map((trait) => html`<p><b>${trait.name}.</b> ${entryText(trait, units)}</p>`);
  return (
    held.size > 0 &&
    html`<div>
      <h2>Traits</h2>
      ${lines}
    </div>`
  );
}

function reminders({ rules: { settings }, units }: PrintedPosse): Html {
  const modifiers = [
    `point blank (${formatLimit(settings.pointBlankInches.value, units)}) ${signed(settings.pointBlankModifier.value)}`,
    `long range ${signed(settings.longRangeModifier.value)}`,
    `soft cover ${signed(settings.softCoverModifier.value)}`,
    `hard cover ${signed(settings.hardCoverModifier.value)}`,
    `mounted ${signed(settings.mountedShooterModifier.value)}`,
    `wounded ${signed(settings.woundedShooterModifier.value)}`,
  ];
  return html`<div>
    <h2>At the table</h2>
    <p>
      <b>Tests</b> pass on ${settings.passMark.value}+. A modifier
      ${settings.modifiersAddToRoll.value ? 'adds to the roll' : 'steps the die up or down'}.
    </p>
    <p><b>Shooting:</b> ${modifiers.map((modifier) => modifier.replaceAll(' ', '\u00a0')).join(', ')}.</p>
    <p class="soft">Ranges are short/long. Numbers here may be house rules.</p>
  </div>`;
}

export function rosterSection(posse: PrintedPosse, header = masthead(posse), aims?: Content): Html {
  const { characters } = posse;
  return html`<section class="roster ${characters.length > ROOMY_POSSE_SIZE && 'tight'}">
    ${header}
    <div>
      <table>
        <thead>
          <tr class="caps">
            <td class="face"></td>
            <th class="first">Character</th>
            ${STAT_HEADINGS.map((heading) => html`<th class="stat">${heading}</th>`)}
            <th class="arms">Weapons and shots</th>
            <th class="last">Wounds</th>
          </tr>
        </thead>
        ${characters.map(characterRows)}
      </table>
    </div>
    <div class="reference">${traitsExplained(posse)}${aims}${reminders(posse)}</div>
    <div class="jottings">
      <div>${Array<Html>(RULED_LINES).fill(html`<hr />`)}</div>
    </div>
  </section>`;
}

export const ROSTER_CSS = `
.roster { --face: 46pt; --gap: 5pt; display: grid; grid-template: auto auto auto 1fr / 100%; min-height: calc(var(--paper-height) - 2 * var(--margin) - 2pt); font-size: 9pt; line-height: 1.25; }
.roster.tight { --face: 32pt; --gap: 2.5pt; font-size: 8pt; line-height: 1.2; }
.roster header { display: flex; align-items: center; gap: 10pt; padding: 5pt 0; border-block: 3pt double var(--ink); }
.roster header > svg { flex: none; width: 48pt; height: 48pt; }
.roster .title { flex: 1; font-size: 10pt; }
.roster .total { text-align: right; white-space: nowrap; }
.roster .total h2 { color: inherit; font-size: 16pt; }
.roster h2 { color: var(--ink-red); font-size: 10pt; }
.roster table { width: 100%; border-spacing: 0; table-layout: fixed; }
.roster th, .roster td { padding: var(--gap) 0 0; text-align: left; vertical-align: top; }
.roster thead tr > * { padding: 6pt 0 2pt; border-bottom: 0.75pt solid var(--ink); white-space: nowrap; }
.roster tbody { break-inside: avoid; }
.roster td[rowspan], .roster .remarks { padding-bottom: var(--gap); border-bottom: 0.5pt solid var(--line); }
.roster .remarks { padding-top: 1pt; }
.roster .remarks > span { margin-right: 6pt; }
.roster .face { width: calc(var(--face) + 6pt); }
.roster .portrait { width: var(--face); height: var(--face); }
.roster .first { width: 130pt; }
.roster .who { display: flex; align-items: start; justify-content: space-between; gap: 2pt; padding-right: 3pt; }
.roster .stat { width: 27.5pt; text-align: center; }
/* The first heading is wider than its die, and spills over the names. */
.roster .first + th.stat { direction: rtl; padding-right: 1pt; }
.roster table .arms { padding-left: 4pt; }
.roster .arms p { display: flow-root; }
.roster td .soft { font-size: 0.9em; }
.roster .last { width: 42pt; text-align: right; }
.roster .last p { display: flex; justify-content: end; white-space: nowrap; }
.roster .wounds { justify-content: end; }
.reference { display: flex; gap: 18pt; margin-top: 9pt; }
.reference > div { flex: 1; break-inside: avoid; }
.reference p { margin-top: 1.5pt; }
/* Ruled lines take whatever is left of the page; those that do not fit wrap out of sight. */
.jottings { position: relative; }
.jottings > div { position: absolute; inset: 0; display: flex; flex-flow: column wrap; overflow: clip; }
.jottings > div > * { width: 100%; margin: 0; border: 0; border-bottom: 0.5pt solid var(--line); }
.jottings hr { height: 20pt; }
`;
