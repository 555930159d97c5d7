<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { toTenth } from '../../../../src-core/geometry/inches';
  import type { Point } from '../../../../src-core/geometry/point';
  import { MAX_TABLE_INCHES } from '../../../../src-core/table/table';
  import { findPiece, nameOf } from '../../../../src-core/games/skedaddle/state/pieces';
  import TraitNames from '../../../features/characters/TraitNames.svelte';
  import Choice from '../../../ui/Choice.svelte';
  import LengthField from '../../../ui/LengthField.svelte';
  import BattleDialog from './BattleDialog.svelte';
  import type { DialogProps } from './dialog-props';
  import FigureCondition from './FigureCondition.svelte';
  import FigureProfile from './FigureProfile.svelte';

  const { session, onclose, pieceId }: DialogProps & { pieceId: string } = $props();
  const battle = $derived(session.state);
  const piece = $derived(findPiece(battle, pieceId));

  // Undo can take a late arrival away while its sheet is open.
  $effect(() => {
    if (!piece) onclose();
  });

  function place(to: Point): void {
    session.run({ type: 'place', pieceId, to });
  }
</script>

{#if piece}
  {const position = $derived(piece.model.position)}
  <BattleDialog
    {session}
    {onclose}
    title={nameOf(battle, pieceId)}
    widthRem={piece.kind === 'figure' ? 58 : 36}
  >
    {#if piece.kind === 'figure'}
      <FigureCondition {session} figure={piece.model} />
      <FigureProfile {session} figure={piece.model} />
      {#if piece.model.traits.length > 0}<p>
          <TraitNames rules={battle.rules} traits={piece.model.traits} />
        </p>{/if}
    {:else}
      <Choice
        label="Status"
        options={[
          [true, 'Alive'],
          [false, 'Dead'],
        ]}
        value={piece.model.alive}
        onpick={(alive) => session.run({ type: 'set-animal-alive', animalId: pieceId, alive })}
      />
    {/if}
    <div class={['place', { figure: piece.kind === 'figure' }]}>
      <LengthField
        label="From left"
        value={toTenth(position.x)}
        min={0}
        max={battle.table.widthInches}
        oncommit={(x) => place({ ...position, x })}
      />
      <LengthField
        label="From top"
        value={toTenth(position.y)}
        min={0}
        max={battle.table.heightInches}
        oncommit={(y) => place({ ...position, y })}
      />
      {#if piece.kind === 'figure'}
        <LengthField
          label="Above ground"
          value={piece.model.elevationInches}
          min={0}
          max={MAX_TABLE_INCHES}
          oncommit={(elevationInches) =>
            session.run({ type: 'edit-figure', figureId: pieceId, changes: { elevationInches } })}
        />
      {/if}
      <button onclick={() => session.run({ type: 'remove-piece', pieceId })}>
        <Trash /> Remove from battle
      </button>
    </div>
  </BattleDialog>
{/if}

<style>
  .place {
    display: grid;
    grid-auto-flow: column;
    grid-template-columns: 9rem 9rem;
    gap: 0.6rem;
    align-items: end;
  }
  .figure {
    grid-template-columns: 9rem 9rem 11rem;
  }
  button {
    justify-self: end;
    color: var(--bad);
  }
</style>
