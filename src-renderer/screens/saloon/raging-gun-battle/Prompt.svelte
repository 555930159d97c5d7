<script lang="ts">
  import { onlyPerson } from '../../../../src-core/games/saloon/raging-gun-battle/hand-cover';
  import { livingSeats } from '../../../../src-core/games/saloon/raging-gun-battle/state';
  import { captureKeys } from '../../../services/capture-keys';
  import type { Controls } from './controls.svelte';
  import { questionFor } from './question';
  import { keyOf } from '../../../ui/key-reader';

  const { controls }: { controls: Controls } = $props();

  const { table } = $derived(controls);
  const { title, help, answers } = $derived(questionFor(table, controls.target, controls.marked));
  const buttons = $derived.by(() => {
    if (controls.isCovered) return [];
    const all = answers.map(({ name, key, command }) => ({
      name,
      key,
      act: () => controls.session.run(command),
    }));
    if (controls.mayPickTarget && livingSeats(table).length > 2) {
      all.push({ name: 'Next target', key: 'T', act: () => controls.aimAtNext() });
    }
    if (controls.mayPlay && onlyPerson(table) === null) {
      all.push({ name: 'Cover my hand', key: 'H', act: () => controls.cover() });
    }
    return all;
  });

  function takeKey(event: KeyboardEvent): boolean {
    const [key, { target }] = [keyOf(event), event];
    if (key === 'Enter' && target instanceof Element && target.matches('button:not([aria-pressed]), summary'))
      return false;
    const button = buttons.find((one) => one.key.toLowerCase() === key.toLowerCase());
    button?.act();
    return button !== undefined;
  }

  $effect(() => captureKeys(takeKey));
</script>

<div class="grow" aria-live="polite">
  <h2 class="display truncate">{title}</h2>
  <p>{help}</p>
</div>
<div class="answers" role="presentation" onmousedown={(event) => event.preventDefault()}>
  {#each buttons as { name, key, act } (key)}
    <button class={{ primary: key === 'Enter' }} onclick={act}>
      {name} <kbd aria-hidden="true">{key}</kbd>
    </button>
  {/each}
</div>

<style>
  h2 {
    margin-bottom: 0.2rem;
    color: var(--accent-text);
    font-size: 1.35rem;
  }
  .answers {
    display: grid;
    flex: none;
    grid-auto-flow: column;
    grid-template-rows: 2.7rem 2.7rem;
    gap: 0.4rem;
    direction: rtl;
  }
  button {
    justify-content: space-between;
    min-width: 11rem;
    direction: ltr;
  }
  button:only-child {
    grid-row: span 2;
  }
</style>
