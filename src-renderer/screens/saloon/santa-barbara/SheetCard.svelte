<script lang="ts">
  import { signed } from '../../../../src-core/words';
  import { byId, type Gear, type Rules } from '../../../../src-core/games/saloon/santa-barbara/rule-set';
  import {
    bonus,
    damageRange,
    fullHealth,
    itemsOf,
    type Sheet,
    slotLetter,
  } from '../../../../src-core/games/saloon/santa-barbara/sheet';
  import { gearWords } from '../../../../src-core/games/saloon/santa-barbara/words';

  const {
    rules,
    sheet,
    usedItems = [],
  }: { rules: Rules; sheet: Sheet; usedItems?: readonly string[] } = $props();

  const damage = $derived(damageRange(rules, sheet));
  const figures = $derived({
    Health: fullHealth(rules, sheet),
    Hit: signed(bonus(rules, sheet, 'hit')),
    Evasion: signed(bonus(rules, sheet, 'evasion', 'evasionInOpen')),
    Damage: `${damage.least}–${damage.most}`,
    Armour: bonus(rules, sheet, 'armour'),
  });
</script>

{#snippet line(label: string, gear: Gear)}
  <dt>{label}</dt>
  <dd><b>{gear.name}</b> <span>{usedItems.includes(gear.id) ? 'used' : gearWords(rules, gear)}</span></dd>
{/snippet}

<article aria-label="Sheet">
  <h3 class="display">{sheet.name.trim() || 'No name yet'}</h3>
  <ul>
    {#each Object.entries(figures) as [label, figure] (label)}<li><b>{figure}</b> {label}</li>{/each}
  </ul>
  <dl>
    {@render line('Weapon', byId(rules.weapons, sheet.weapon))}
    {#each sheet.skills as id, index (id)}{@render line(
        `Skill ${slotLetter(index)}`,
        byId(rules.skills, id),
      )}{/each}
    {#each itemsOf(rules, sheet) as item, index (index)}{@render line(
        `Item ${slotLetter(index)}`,
        item,
      )}{/each}
  </dl>
</article>

<style>
  article {
    display: grid;
    gap: 0.6rem;
    padding: 0.7rem 0.8rem;
    border-top: 0.45rem solid var(--gang, var(--accent));
    border-radius: var(--radius);
    background: var(--parchment);
    box-shadow: var(--card-edge);
    color: var(--ink);
  }
  h3 {
    font-size: 1.35rem;
    overflow-wrap: anywhere;
  }
  ul {
    display: flex;
    gap: 0.2rem;
  }
  li {
    flex: 1;
    padding: 0.2rem 0.1rem;
    border-radius: 0.35rem;
    background: var(--parchment-shade);
    font-size: 0.78rem;
    text-align: center;
  }
  li b {
    display: block;
    font-size: 1.2rem;
    white-space: nowrap;
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.3rem 0.6rem;
    font-size: 0.92rem;
  }
  dt,
  dd span {
    color: var(--ink-soft);
  }
</style>
