<script lang="ts">
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { counted } from '../../../../src-core/words';
  import type { Option } from '../../../../src-core/games/skedaddle/figure-options';
  import { actingAs } from '../../../../src-core/games/skedaddle/flow/next-up';
  import type { Battle, Figure } from '../../../../src-core/games/skedaddle/state/battle-state';

  import Chips from './Chips.svelte';
  import { resetBy } from './lapsing';

  interface Props {
    battle: Battle;
    actor: Figure | undefined;
    /** All of the seat's figures that could act now. */
    ready: readonly Figure[];
    /** The actor's, and those that are no figure's. */
    offered: readonly Option[];
    takeBackLabel: string | null;

    onactor: (figureId: string) => void;
    onoption: (option: Option) => void;
    /** Given only where the laptop grants it. */
    onbyhand?: () => void;
    ontakeback: () => void;
  }

  const {
    battle,
    actor,
    ready,
    offered,
    takeBackLabel,

    onactor,
    onoption,
    onbyhand,
    ontakeback,
  }: Props = $props();

  /** They keep their places, dimmed when not open, so that the thumb can learn them. */
  const EVERYDAY = ['move', 'shoot', 'charge', 'reload', 'hide'];
  const IN_A_FIGHT = ['scrap', 'break-away'];
  const RARE = ['other', 'trade-for-special', 'end-activation', 'play-special'];

  const isOpen = ({ objection }: Option): boolean => objection === null;
  const draw = $derived(offered.find(({ type }) => type === 'draw'));
  const usual = $derived.by(() => {
    if (actor?.shocked) return [];
    const isFighting = battle.melees.some((pair) => actor && pair.includes(actor.id));
    return (isFighting ? IN_A_FIGHT : EVERYDAY).flatMap((type) =>
      offered.filter((option) => option.type === type),
    );
  });
  const others = $derived(offered.filter((option) => option !== draw && !usual.includes(option)));
  // With no map a horse always counts as in reach, which is no reason to urge it.
  const timely = $derived(
    others.filter(
      (option) => isOpen(option) && !RARE.includes(option.type) && (battle.mapped || option.type !== 'mount'),
    ),
  );
  const rest = $derived(
    others
      .filter((option) => !timely.includes(option))
      .sort((one, other) => Number(isOpen(other)) - Number(isOpen(one))),
  );
  let showsRest = $derived(resetBy(battle, false));
  const right = $derived(
    actor && (actingAs(battle, actor) ?? `${counted(battle.activation?.actionsLeft ?? 0, 'action')} left`),
  );
</script>

{#snippet button(option: Option)}
  <button class={{ dim: !isOpen(option) }} onclick={() => onoption(option)}>{option.name}</button>
{/snippet}

{#if actor}
  <div class="body">
    {#if ready.length > 1}
      <Chips
        label="Who acts"
        chips={ready.map(({ id, name }) => [id, name] as const)}
        value={actor?.id ?? ''}
        onpick={onactor}
      />
    {:else}
      <header class="row">
        <h2 class="grow truncate">{actor.name}</h2>
        <span class="soft truncate">{right}</span>
      </header>
    {/if}
    <div
      class={['buttons', { crowded: !showsRest && usual.length + timely.length > EVERYDAY.length }]}
      role="group"
      aria-label="Actions"
    >
      {#each showsRest ? [] : [...usual, ...timely] as option (option)}{@render button(option)}{/each}
      <button aria-expanded={showsRest} onclick={() => (showsRest = !showsRest)}>
        {showsRest ? 'Fewer' : 'More…'}
      </button>
      {#each showsRest ? rest : [] as option (option)}{@render button(option)}{/each}
    </div>
  </div>
{/if}
{#if takeBackLabel || draw || onbyhand}
  <div class="ends">
    {#if onbyhand}<button onclick={onbyhand}>By hand</button>{/if}
    {#if takeBackLabel}
      <button class="back" onclick={ontakeback}>
        <span class="row"><Undo2 /> Take back</span><small class="truncate soft">{takeBackLabel}</small>
      </button>
    {/if}
    {#if draw}<button class={{ primary: !actor }} onclick={() => onoption(draw)}>{draw.name}</button>{/if}
  </div>
{/if}

<style>
  .buttons {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.3rem;
  }
  .crowded {
    grid-template-columns: repeat(4, 1fr);
    font-size: 0.92rem;
  }
  /* Phones' fonts differ, so a long word widens its column. */
  .buttons.crowded button {
    max-width: 6.5rem;
    overflow-wrap: break-word;
  }
  .buttons button {
    padding: 0.15rem 0.25rem;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  .back {
    flex-direction: column;
    padding-inline: 0.3rem;
    white-space: nowrap;
    gap: 0;
    padding-block: 0.1rem;
    line-height: 1.15;
  }
  small {
    max-width: 100%;
    font-weight: 400;
  }
</style>
