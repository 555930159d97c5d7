<script lang="ts">
  import { whyRefused } from '../../../../src-core/engine/step';
  import type { BattleCommand } from '../../../../src-core/games/skedaddle/commands';
  import { skedaddle } from '../../../../src-core/games/skedaddle/game';
  import Dialog from '../../../ui/Dialog.svelte';
  import { showPhrase } from '../../../ui/units.svelte';
  import { allActions, COMMAND_KEY, MARKER_KEY, type MenuItem, RULING_KEY } from '../action-menu';
  import type { BattleControls } from '../../../features/battle/battle-controls.svelte';
  import { beginDoors, beginOutOfTurn, beginSnakeStrike } from '../../../features/battle/begin-action';
  import { beginMarking, beginUnmarking } from '../../../features/battle/begin-marking';
  import { boundTo } from '../../../ui/key-reader';

  const { controls, onclose }: { controls: BattleControls; onclose: () => void } = $props();

  const { battle, actor } = $derived(controls);

  function giving(name: string, command: BattleCommand, key = ''): MenuItem {
    return {
      name,
      key,
      objection: whyRefused(skedaddle, battle, command),
      take: () => controls.session.run(command),
    };
  }

  function opening(name: string, take: () => void, key = ''): MenuItem {
    return { name, key, objection: null, take };
  }

  const wholeActivation = $derived([
    giving('Command', { type: 'command' }, COMMAND_KEY),
    giving('Trade it for a special card', { type: 'trade-for-special' }),
    giving('End it now', { type: 'end-activation' }),
    giving('Start it afresh', {
      type: 'set-actions-left',
      actionsLeft: battle.rules.settings.actionsPerActivation.value,
    }),
  ]);
  const anyTime = $derived([
    opening('Play a special card', () => controls.open({ kind: 'hand' }), 'K'),
    ...(battle.mapped ? [opening('Open or shut a door', () => beginDoors(controls), 'Q')] : []),
    opening('Leave a marker', () => beginMarking(controls), MARKER_KEY),
    ...(battle.statusMarkers?.length ? [opening('Take off a marker', () => beginUnmarking(controls))] : []),
    opening('Act with someone else', () => beginOutOfTurn(controls)),
    opening('A rattlesnake strikes', () => beginSnakeStrike(controls)),
    ...(actor ? [opening('Roll a test', () => controls.begin({ kind: 'test', figureId: actor.id }))] : []),
    opening('Adjust a test', () => controls.openRuling(), RULING_KEY),
    opening('Players and allies', () => controls.open({ kind: 'players' }), 'Shift+P'),
    opening('Call the result', () => controls.open({ kind: 'options' })),
    opening('Print sheets and cards', () => controls.open({ kind: 'print' })),
  ]);
  const oneAction = $derived(actor ? allActions(controls, actor) : []);

  function take(item: MenuItem): void {
    onclose();
    item.take();
  }

  function takeByKey(event: KeyboardEvent): void {
    const items = [...oneAction, ...(actor ? wholeActivation : []), ...anyTime];
    const item = items.find(({ key }) => boundTo({ [key]: true }, event));
    if (!item) return;
    event.preventDefault();
    // Or the screen's own keys, awake again, would take it a second time.
    event.stopImmediatePropagation();
    take(item);
  }
</script>

<svelte:window onkeydowncapture={takeByKey} />

{#snippet group(title: string, items: MenuItem[])}
  <h3 class="eyebrow">{title}</h3>
  <ul>
    {#each items as item (item.name)}
      <li>
        <button class={{ dim: item.objection !== null }} onclick={() => take(item)}>
          <span class="row">
            <span class="grow">{item.name}</span>{#if item.key}<kbd aria-hidden="true">{item.key}</kbd>{/if}
          </span>
          {#if item.objection}<small>{showPhrase(item.objection)}</small>{/if}
        </button>
      </li>
    {/each}
  </ul>
{/snippet}

<Dialog title={actor ? `What ${actor.name} can do` : 'What you can do'} widthRem={60} {onclose}>
  {#if actor}
    {@render group('One action', oneAction)}
    {@render group('The whole activation', wholeActivation)}
  {/if}
  {@render group('At any time', anyTime)}
</Dialog>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 0.35rem;
  }
  button {
    display: grid;
    grid-template-columns: 1fr;
    align-content: start;
    gap: 0;
    width: 100%;
    height: 100%;
    text-align: left;
  }
  small {
    font-weight: 400;
  }
</style>
