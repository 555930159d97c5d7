<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Enlisted } from '../../../src-core/games/skedaddle/state/battle-state';
  import type { RuleSet } from '../../../src-core/games/skedaddle/state/rule-set';
  import { STAT_NAMES, STATS } from '../../../src-core/games/skedaddle/state/character';
  import { formatCents } from '../../../src-core/reading/money';
  import TraitNames from '../../features/characters/TraitNames.svelte';
  import RemovableTag from '../../ui/RemovableTag.svelte';
  import SelectField from '../../ui/SelectField.svelte';

  interface Props {
    rules: RuleSet;
    character: Enlisted;
    cents: number;
    onarm: (weapons: string[]) => void;
    onremove: () => void;
  }

  const { rules, character, cents, onarm, onremove }: Props = $props();
  const { name, weapons, stats, traits, injuries = [] } = $derived(character);
</script>

<li aria-label={name}>
  <div class="row">
    <strong class="truncate">{name}</strong>
    <span class="grow truncate soft profile">
      <span title={STATS.map((stat) => STAT_NAMES[stat]).join(', ')}>
        {STATS.map((stat) => `D${stats[stat]}`).join(' ')}
      </span>
      {#if traits.length > 0}· <TraitNames {rules} {traits} />{/if}
    </span>
    <span class="soft price">{formatCents(cents)}</span>
    <button class="quiet" aria-label="Remove {name}" onclick={onremove}><X /></button>
  </div>
  <div class="row wrap weapons">
    {#each injuries as injury, index (index)}<span class="tag injury">{injury.name}</span>{/each}
    {#each weapons as weapon, slot (slot)}
      <RemovableTag name={weapon} owner={name} onremove={() => onarm(weapons.toSpliced(slot, 1))} />
    {/each}
    <div class="add">
      <SelectField
        label="Add a weapon"
        hideLabel
        options={rules.weapons.map(
          (weapon) => [weapon.name, `${weapon.name}, ${formatCents(weapon.priceCents)}`] as const,
        )}
        onpick={(weapon) => onarm([...weapons, weapon])}
      />
    </div>
  </div>
</li>

<style>
  li {
    padding: 0.15rem 0.1rem 0.35rem;
    border-top: 1px solid var(--raised);
  }
  .profile {
    font-size: 0.85rem;
  }
  .price {
    margin-left: auto;
  }
  button.quiet {
    padding: 0.2rem;
  }
  .weapons {
    gap: 0.25rem;
  }
  .injury {
    background: var(--bad-wash);
    font-size: 0.88rem;
  }
  .add {
    width: 8rem;
    color: var(--text-soft);
    font-size: 0.82rem;
  }
  .add :global(select) {
    height: 1.5rem;
    border-style: dashed;
    border-radius: 1em;
    background: var(--panel);
  }
  @container (width < 19rem) {
    .profile {
      display: none;
    }
    .weapons :global(button) {
      padding-inline: 0.4rem 0.2rem;
      font-size: 0.8rem;
    }
    .add {
      width: 3.6rem;
    }
    .add :global(select) {
      appearance: none;
      padding-left: 0.6rem;
    }
  }
</style>
