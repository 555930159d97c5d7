<script lang="ts">
  import type { Dispute } from '../../../../src-core/games/saloon/pawn-and-pint/dispute';
  import type { Shootout } from '../../../../src-core/games/saloon/pawn-and-pint/state';
  import Dialog from '../../../ui/Dialog.svelte';

  interface Props {
    shootout: Shootout;
    oncall: (dispute: Dispute) => void;
    onclose: () => void;
  }

  const { shootout, oncall, onclose }: Props = $props();

  let caller = $derived(shootout.shooter);
</script>

<Dialog title="Settle a dispute" widthRem={26} {onclose}>
  <p>One of you calls the die. Call it right, and the rule is read your way.</p>
  <label class="field">
    <span>Who calls</span>
    <select bind:value={caller}>
      {#each shootout.seats as { name }, seat (seat)}<option value={seat}>{name}</option>{/each}
    </select>
  </label>
  {#snippet footer()}
    <button class="primary" onclick={() => oncall({ caller, call: 'odd' })}>Odd</button>
    <button class="primary" onclick={() => oncall({ caller, call: 'even' })}>Even</button>
  {/snippet}
</Dialog>
