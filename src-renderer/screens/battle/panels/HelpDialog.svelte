<script lang="ts">
  import { counted } from '../../../../src-core/words';
  import type { BattleControls } from '../../../features/battle/battle-controls.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { ACTIONS, COMMAND_KEY } from '../action-menu';

  const { controls, onclose }: { controls: BattleControls; onclose: () => void } = $props();

  const { mapped, realDeck, chance, rules } = $derived(controls.battle);
  const { actionsPerActivation, attacksPerActivation, passMark } = $derived(rules.settings);
</script>

<Dialog title="How to play" widthRem={62} {onclose}>
  <div class="columns">
    <section>
      <h3 class="eyebrow">Card by card</h3>
      <ol>
        <li>
          <strong>Draw.</strong>
          <kbd>Space</kbd>
          {realDeck ? 'asks which card you drew' : 'turns the next card'}. Its character has
          {counted(actionsPerActivation.value, 'action')}, with at most {counted(
            attacksPerActivation.value,
            'attack',
          )}. A joker draws a special card.
        </li>
        <li>
          <strong>Move.</strong>
          {#if mapped}Drag the figure, or click it and then the spot.
          {:else}Move the miniature by your tape, and press <kbd>{ACTIONS.move.key}</kbd>.{/if}
        </li>
        <li>
          <strong>Attack.</strong> Click an enemy, or press <kbd>{ACTIONS.shoot.key}</kbd> to shoot and
          <kbd>{ACTIONS.charge.key}</kbd> to charge. The bar below shows the dice and the odds.
        </li>
        <li>
          <strong>Roll.</strong>
          {#if chance.dice === 'real'}Roll on the table, and tell the bar what happened.
          {:else}<kbd>Enter</kbd> rolls, or <kbd>I</kbd> takes your own dice.{/if}
          A die passes on {passMark.value} or more. Marksmanship hits, Agility dodges, Scrap wins a close combat
          and Guts keeps the nerve.
        </li>
        <li>
          <strong>Draw again.</strong> Unspent actions never hold up the next card. The turn ends with the deck,
          and the battle when one side is left or the scenario says so.
        </li>
      </ol>
    </section>
    <section>
      <h3 class="eyebrow">At any time</h3>
      <ul>
        <li>
          <strong>Special cards.</strong> <kbd>K</kbd> opens a hand. A leader gives orders with
          <kbd>{COMMAND_KEY}</kbd>, and <kbd>.</kbd> lists everything else.
        </li>
        <li>
          <strong>Markers.</strong> <kbd>Shift M</kbd> puts a named marker on a figure{mapped
            ? ' or a spot'
            : ''}, for whatever the app does not referee. Point at a trait or a marker to read it.
        </li>
        <li>
          <strong>The real table is the truth.</strong> The pencil beside a name sets anything by hand, and a refusal
          offers Allow anyway.
        </li>
        <li><strong>Slips.</strong> <kbd>Ctrl Z</kbd> undoes any step. Every step is saved.</li>
        <li><strong>Use less of the app.</strong> Options switches to real dice, a real deck or no map.</li>
      </ul>
    </section>
  </div>
  {#snippet footer()}
    <button onclick={() => controls.open({ kind: 'keys' })}>All the keys</button>
    <button onclick={() => controls.open({ kind: 'rules' })}>The rules in force</button>
  {/snippet}
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 2.2rem;
    font-size: 1.05rem;
  }
  ol {
    padding-left: 1.3rem;
    list-style: decimal;
  }
  li {
    margin-top: 0.6rem;
  }
  strong,
  li::marker {
    color: var(--accent-text);
  }
  kbd {
    white-space: nowrap;
  }
</style>
