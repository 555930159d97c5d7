<script lang="ts">
  import type { FigureChanges } from '../../../../src-core/games/skedaddle/by-hand/figure-edits';
  import type { BattleCommand } from '../../../../src-core/games/skedaddle/commands';
  import { woundsToKill } from '../../../../src-core/games/skedaddle/rules/wounds';
  import type { Battle } from '../../../../src-core/games/skedaddle/state/battle-state';
  import { nameOf, piecesOnTable } from '../../../../src-core/games/skedaddle/state/pieces';
  import { armsOf } from '../../../../src-core/games/skedaddle/state/weapons';
  import SelectField from '../../../ui/SelectField.svelte';
  import Stepper from '../../../ui/Stepper.svelte';

  interface Props {
    battle: Battle;
    pieceId: string;
    onpick: (pieceId: string | null) => void;
    onplace: (pieceId: string) => void;
    onsend: (command: BattleCommand) => void;
  }

  const { battle, pieceId, onpick, onplace, onsend }: Props = $props();

  const FLAGS = [
    ['shocked', 'Shocked'],
    ['hidden', 'Hidden'],
  ] as const;

  const pieces = $derived(piecesOnTable(battle));
  const piece = $derived(pieces.find(({ model }) => model.id === pieceId) ?? pieces[0]);

  function edit(changes: FigureChanges): void {
    if (piece) onsend({ type: 'edit-figure', figureId: piece.model.id, changes });
  }
</script>

<div class="body">
  <SelectField
    label="Set by hand"
    hideLabel
    options={pieces.map(({ model: { id } }) => [id, nameOf(battle, id)] as const)}
    value={piece?.model.id}
    {onpick}
  />
  {#if piece?.kind === 'figure'}
    {const figure = $derived(piece.model)}
    <div class="row">
      <span class="grow">Wounds</span>
      <!-- A death is the laptop's to set, since a phone could not take the figure up again. -->
      <Stepper
        label="wounds"
        value={figure.wounds}
        max={woundsToKill(battle, piece) - 1}
        onstep={(wounds) => edit({ wounds })}
      />
    </div>
    {#each armsOf(battle.rules, figure).filter(({ weapon }) => weapon.shots > 0) as { slot, weapon, carried } (slot)}
      <div class="row">
        <span class="grow truncate">{weapon.name}</span>
        <Stepper
          label="shots in the {weapon.name}"
          value={carried.shotsLeft}
          max={weapon.shots}
          onstep={(shotsLeft) =>
            edit({ weapons: figure.weapons.map((one) => (one === carried ? { ...one, shotsLeft } : one)) })}
        />
      </div>
    {/each}
    <div class="row">
      {#each FLAGS as [flag, name] (flag)}
        <button class="grow" aria-pressed={figure[flag]} onclick={() => edit({ [flag]: !figure[flag] })}>
          {name}
        </button>
      {/each}
    </div>
  {/if}
</div>
<div class="ends">
  {#if battle.mapped && piece}<button onclick={() => onplace(piece.model.id)}>Place…</button>{/if}
  <button class="primary" onclick={() => onpick(null)}>Done</button>
</div>

<style>
  .body :global(:is(select, button)) {
    min-width: 2.75rem;
    min-height: 2.75rem;
  }
</style>
