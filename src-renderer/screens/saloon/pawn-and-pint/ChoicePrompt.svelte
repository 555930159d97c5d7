<script lang="ts">
  import { listed } from '../../../../src-core/words';
  import { type Choice, choicesFor, rowOf } from '../../../../src-core/games/saloon/pawn-and-pint/chart';
  import { nameOf, type Shootout, type Shot } from '../../../../src-core/games/saloon/pawn-and-pint/state';
  import { rowText } from '../../../../src-core/games/saloon/pawn-and-pint/words';
  import { bindKeys } from '../../../ui/keys';

  interface Props {
    shootout: Shootout;
    shot: Shot;
    picked: number[];
    onchoose: (choice: Choice) => void;
  }

  const { shootout, shot, picked, onchoose }: Props = $props();

  const row = $derived(rowOf(shootout, shot));
  const takesPicks = $derived(choicesFor(shootout, shot).some(({ others }) => others.length > 0));
  // A Ricochet has no button: picking its seat plays it.
  const offers = $derived(
    row.effects.flatMap((effect, index) => {
      if (effect.kind === 'ricochet') return [];
      const others = effect.kind === 'hit' ? picked.slice(0, effect.extraTargets) : [];
      const names = listed([shot.target, ...others].map((seat) => nameOf(shootout, seat)));
      const text =
        effect.kind === 'hit' ? `${effect.tokens} off ${names}` : rowText({ ...row, effects: [effect] });
      return [
        { text, key: String.fromCharCode('A'.charCodeAt(0) + index), choice: { effect: index, others } },
      ];
    }),
  );

  $effect(() => bindKeys(Object.fromEntries(offers.map(({ key, choice }) => [key, () => onchoose(choice)]))));
</script>

<div class="grow">
  <h2 class="display">{row.name}</h2>
  <p>{rowText(row)}.</p>
  {#if takesPicks}
    <p class="soft">{offers.length > 0 ? 'Pick any others' : 'Pick them'} by seat or number.</p>
  {/if}
</div>
<div class="offers">
  {#each offers as { text, key, choice } (key)}
    <button class="primary" title={text} onclick={() => onchoose(choice)}>
      <span class="truncate">{text}</span><kbd aria-hidden="true">{key}</kbd>
    </button>
  {/each}
</div>

<style>
  h2 {
    color: var(--accent-text);
    font-size: 1.4rem;
  }
  .offers {
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
    width: 20rem;
  }
  button {
    justify-content: space-between;
    padding-block: 0.65rem;
  }
</style>
