<script lang="ts">
  import { counted, signed } from '../../../src-core/words';
  import type { Figure } from '../../../src-core/games/skedaddle/state/battle-state';
  import type { RuleSet, Weapon } from '../../../src-core/games/skedaddle/state/rule-set';
  import { findNamed } from '../../../src-core/reading/names';
  import { showLimit } from '../../ui/units.svelte';

  const {
    rules,
    figure,
    withRanges = false,
  }: { rules: RuleSet; figure: Figure; withRanges?: boolean } = $props();

  const MOST_PIPS = 8;

  function rangesOf({ kind, shortRangeInches, longRangeInches, blastInches }: Weapon): string {
    return kind === 'thrown'
      ? `${showLimit(longRangeInches)}, blast ${showLimit(blastInches)}`
      : `${showLimit(shortRangeInches)}/${showLimit(longRangeInches)}`;
  }
</script>

<ul>
  {#each figure.weapons as { name, shotsLeft, jammed }, slot (slot)}
    {const weapon = $derived(findNamed(rules.weapons, name))}
    <li class="row">
      <strong class="grow truncate" title={name}>{name}</strong>
      {#if withRanges && weapon && weapon.kind !== 'melee'}<span>{rangesOf(weapon)}</span>{/if}
      {#if jammed}
        <span class="trouble">jammed</span>
      {:else if weapon?.kind === 'melee'}
        <span>{weapon.dice > 1 ? `${weapon.dice} dice, ` : ''}{signed(weapon.scrapModifier)} Scrap</span>
      {:else if weapon}
        {#if weapon.kind === 'firearm'}<span>{counted(weapon.dice, 'die', 'dice')}</span>{/if}
        {#if shotsLeft === 0}
          <span class="trouble">{weapon.kind === 'thrown' ? 'used' : 'empty'}</span>
        {:else if Math.max(weapon.shots, shotsLeft) > MOST_PIPS}
          <span>{shotsLeft}/{weapon.shots}</span>
        {:else}
          <span class="rounds" role="img" aria-label="{shotsLeft} of {counted(weapon.shots, 'shot')}">
            {#each { length: Math.max(weapon.shots, shotsLeft) }, round}<i
                class={{ spent: round >= shotsLeft }}
              ></i>{/each}
          </span>
        {/if}
      {/if}
    </li>
  {:else}
    <li>Bare fists</li>
  {/each}
</ul>

<style>
  li {
    gap: 0.4rem;
  }
  span {
    font-size: 0.9em;
    white-space: nowrap;
  }
  .trouble {
    color: var(--ink-red);
    font-weight: 700;
  }
  .rounds {
    display: flex;
    gap: 2px;
  }
  i {
    width: 0.38em;
    height: 0.9em;
    border: 1px solid currentColor;
    border-radius: 0.3em 0.3em 0 0;
    background: currentColor;
  }
  .spent {
    background: none;
    opacity: 0.55;
  }
</style>
