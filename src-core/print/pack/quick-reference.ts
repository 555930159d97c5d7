import type { Battle } from '../../games/skedaddle/state/battle-state';
import type { Weapon } from '../../games/skedaddle/state/rule-set';
import type { Units } from '../../geometry/units';
import { findNamed } from '../../reading/names';
import type { Mark } from '../../reading/rules-data';
import { type Content, html, type Html } from '../pages/html';
import { emblem } from '../pages/ornaments';
import { profileOf } from '../pages/printed-posse';
import { counted } from '../../words';
import { masthead } from './masthead';
import { referenceRules, type Rule } from './reference-rules';

/** What one page has room for. The players' sheets give every weapon. */
const MOST_WEAPONS = 10;
const LETTERS: Record<Mark, string> = { published: 'P', house: 'H', yours: 'Y' };

function tag(mark: Mark): Html {
  return html`<i class="tag ${mark}">${LETTERS[mark]}</i>`;
}

function ruleLine({ lead, text, mark }: Rule): Html {
  return html`<p>
    ${tag(mark)}<span><b>${lead}.</b> ${text}</span>
  </p>`;
}

function weaponLine(weapon: Weapon, units: Units): Html {
  const shots = weapon.kind === 'firearm' && `, ${counted(weapon.shots, 'shot')}`;
  return html`<p>
    ${tag(weapon.mark)}<span class="one-line"
      ><b><bdi>${weapon.name}</bdi>.</b>
      ${profileOf({ ...weapon, effects: [] }, units)}${shots}${!!weapon.effects?.length && '; see the sheet'}</span
    >
  </p>`;
}

function weaponsInPlay({ rules, figures }: Battle, units: Units): Content {
  const carried = new Set(
    figures.flatMap(({ weapons }) => weapons.map(({ name }) => findNamed(rules.weapons, name))),
  );
  const weapons = rules.weapons.filter((weapon) => carried.has(weapon));
  return (
    weapons.length > 0 &&
    html`<div>
      <h2>Weapons <small>short/long range</small></h2>
      ${weapons.slice(0, MOST_WEAPONS).map((weapon) => weaponLine(weapon, units))}
      ${weapons.length > MOST_WEAPONS && html`<p class="soft">The players’ sheets have ${weapons.length - MOST_WEAPONS} more.</p>`}
    </div>`
  );
}

export function quickReference(battle: Battle, units: Units): Html {
  const groups = Object.entries(referenceRules(battle, units));
  const key = html`${tag('published')} Published by the designer ${tag('house')} House rule ${tag('yours')}
  Your own rule`;
  return html`<section class="leaf quick">
    ${masthead(emblem('lawman'), 'Quick reference', key)}
    <div class="columns">
      ${groups.map(
        ([heading, rules]) =>
          html`<div>
            <h2>${heading}</h2>
            ${rules.map(ruleLine)}
          </div>`,
      )}
      ${weaponsInPlay(battle, units)}
    </div>
    <footer class="soft">
      Shoot N’ Skedaddle is by Turnstyle Games. This is Sidewinder’s unofficial summary, and no substitute for
      the rulebook.
    </footer>
  </section>`;
}

export const QUICK_REFERENCE_CSS = `
.quick { display: flex; flex-direction: column; min-height: calc(var(--paper-height) - 2 * var(--margin) - 2pt); font-size: 9.2pt; line-height: 1.2; }
.quick .columns { columns: 2; column-gap: 18pt; }
.quick .columns > div { padding-top: 8pt; break-inside: avoid; }
.quick h2 { margin: 0 0 3pt; font-size: 10.5pt; }
.quick h2 small { float: right; padding-top: 3pt; color: var(--ink-soft); font: 7.5pt var(--font-text); }
.quick .columns p { display: flex; gap: 4pt; margin-top: 2pt; }
.quick footer { margin-top: auto; padding-top: 6pt; font-size: 8pt; text-align: center; }
.tag { display: inline-block; flex: none; width: 9.5pt; height: 9.5pt; border: 0.6pt dashed var(--ink-soft); border-radius: 2pt; font: 700 6.5pt/8.3pt var(--font-text); text-align: center; vertical-align: 1pt; }
.tag.published { border: 0.6pt solid var(--ink); background: var(--ink); color: #fff; }
.tag.yours { border: 0.9pt solid; border-radius: 50%; color: var(--ink-red); }
.masthead .tag + .tag { margin-left: 8pt; }`;
