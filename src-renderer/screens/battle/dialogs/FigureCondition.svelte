<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { CarriedWeapon, Figure } from '../../../../src-core/games/skedaddle/state/battle-state';
  import type { FigureChanges } from '../../../../src-core/games/skedaddle/by-hand/figure-edits';
  import { findNamed } from '../../../../src-core/reading/names';
  import { loadedWeapon } from '../../../../src-core/games/skedaddle/state/weapons';
  import { woundsToKill } from '../../../../src-core/games/skedaddle/rules/wounds';
  import Choice from '../../../ui/Choice.svelte';
  import SelectField from '../../../ui/SelectField.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import type { SessionProps } from './dialog-props';
  import FigureMarkers from './FigureMarkers.svelte';

  const FLAGS = [
    ['shocked', 'Shocked'],
    ['hidden', 'Hidden'],
    ['deputized', 'Deputized'],
  ] as const;
  const STATUSES = [
    ['standing', 'On the table'],
    ['reserve', 'In reserve'],
    ['dead', 'Dead'],
    ['fled', 'Skedaddled'],
    ['away', 'Got away'],
  ] as const;

  const { session, figure }: SessionProps & { figure: Figure } = $props();
  const { rules } = $derived(session.state);
  const fatalWounds = $derived(woundsToKill(session.state, { kind: 'figure', model: figure }));

  function edit(changes: FigureChanges): void {
    session.run({ type: 'edit-figure', figureId: figure.id, changes });
  }

  function setWounds(wounds: number): void {
    const isRevived = figure.status === 'dead' && figure.wounds >= fatalWounds && wounds < fatalWounds;
    edit(isRevived ? { wounds, status: 'standing' } : { wounds });
  }

  function setWeapon(slot: number, weapon: CarriedWeapon): void {
    edit({ weapons: figure.weapons.with(slot, weapon) });
  }
</script>

<div class="condition">
  <Choice
    label="Wounds"
    options={Array.from({ length: fatalWounds + 1 }, (_, wounds) => [wounds, String(wounds)] as const)}
    value={Math.min(figure.wounds, fatalWounds)}
    onpick={setWounds}
  />
  <div class="field">
    <span>Condition</span>
    <div class="row flags">
      {#each FLAGS as [flag, name] (flag)}
        <label class="check">
          <input type="checkbox" bind:checked={() => figure[flag], (on) => edit({ [flag]: on })} />{name}
        </label>
      {/each}
    </div>
  </div>
  <Choice label="Status" options={STATUSES} value={figure.status} onpick={(status) => edit({ status })} />
</div>
<FigureMarkers {session} {figure} />

<ul aria-label="Weapons">
  {#each figure.weapons as carried, slot (slot)}
    {const capacity = $derived(findNamed(rules.weapons, carried.name)?.shots ?? 0)}
    <li class="row" aria-label={carried.name}>
      <strong class="grow truncate">{carried.name}</strong>
      {#if capacity > 0}
        <Stepper
          label="shots"
          value={carried.shotsLeft}
          max={Infinity}
          onstep={(shotsLeft) => setWeapon(slot, { ...carried, shotsLeft })}
        />
        <button
          class="quiet"
          disabled={carried.shotsLeft === capacity}
          onclick={() => setWeapon(slot, { ...carried, shotsLeft: capacity })}
        >
          Fill ({capacity})
        </button>
      {/if}
      <label class="check">
        <input
          type="checkbox"
          bind:checked={() => carried.jammed, (jammed) => setWeapon(slot, { ...carried, jammed })}
        />Jammed
      </label>
      <button
        class="quiet"
        aria-label="Remove {carried.name}"
        onclick={() => edit({ weapons: figure.weapons.toSpliced(slot, 1) })}
      >
        <Trash />
      </button>
    </li>
  {/each}
  <li class="add">
    <SelectField
      label="Add a weapon"
      hideLabel
      options={rules.weapons.map(({ name }) => [name, name] as const)}
      onpick={(name) => edit({ weapons: [...figure.weapons, loadedWeapon(rules, name)] })}
    />
  </li>
</ul>

<style>
  .condition {
    display: grid;
    grid-template-columns: minmax(9rem, auto) 1fr;
    gap: 0.5rem 1.5rem;
  }
  .condition > :global(:last-child) {
    grid-column: 1 / -1;
  }
  .flags {
    gap: 1rem;
    min-height: 2.15rem;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.4rem 0.6rem;
    padding-bottom: 0.8rem;
    border-bottom: 1px solid var(--line);
  }
  li.row {
    min-height: 2.6rem;
    padding: 0 0.3rem 0 0.7rem;
    border-radius: var(--radius);
    background: var(--ground);
  }
  .add {
    align-self: center;
    width: 12rem;
  }
</style>
