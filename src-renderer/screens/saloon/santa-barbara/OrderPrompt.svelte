<script lang="ts">
  import type { Fighter, GangMatch, Order } from '../../../../src-core/games/saloon/santa-barbara/state';
  import { possibleOrders, whyNotAction } from '../../../../src-core/games/saloon/santa-barbara/orders';
  import { ACTION_NAMES } from '../../../../src-core/games/saloon/santa-barbara/words';
  import { bindKeys } from '../../../ui/keys';
  import { gangColours } from './gang-colours';
  import { actionHint, orderChoices } from './order-choices';

  type Action = Order['action'];

  const { match, fighter, onpost }: { match: GangMatch; fighter: Fighter; onpost: (order: Order) => void } =
    $props();

  const KEYS: Record<Action, string> = {
    shoot: 'S',
    aim: 'A',
    cover: 'C',
    run: 'G',
    reload: 'R',
    item: 'I',
    wait: 'W',
    withdraw: 'X',
  };
  const LIKELIEST: Action[] = ['shoot', 'withdraw', 'reload', 'cover'];

  function isOpen(action: Action): boolean {
    return possibleOrders(match, fighter, action).length > 0;
  }

  let action = $derived(fighter.order?.action ?? LIKELIEST.find(isOpen) ?? 'wait');
  let pointedAt = $state<number | null>(null);

  const actions = $derived(
    (Object.keys(KEYS) as Action[]).filter((kind) => kind !== 'withdraw' || isOpen(kind)),
  );
  const choices = $derived(orderChoices(match, fighter, action));

  $effect(() =>
    bindKeys(
      Object.fromEntries([
        ...actions.map((kind) => [KEYS[kind], () => (action = kind)]),
        ...choices.map(({ order }, index) => [String(index + 1), () => onpost(order)]),
      ]),
    ),
  );
</script>

<div class="orders grow" style={gangColours(fighter.gang)}>
  <div class="row actions" role="group" aria-label="Action of {fighter.sheet.name}">
    <h2 class="display grow truncate">{fighter.sheet.name}</h2>
    {#each actions as kind (kind)}
      <button class={{ dim: !isOpen(kind) }} aria-pressed={kind === action} onclick={() => (action = kind)}>
        {ACTION_NAMES[kind]} <kbd aria-hidden="true">{KEYS[kind]}</kbd>
      </button>
    {/each}
  </div>
  <div class="row choices" role="group" aria-label="Choices">
    {#each choices as { order, name, figure }, index (index)}
      <button
        onclick={() => onpost(order)}
        onpointerenter={() => (pointedAt = index)}
        onpointerleave={() => (pointedAt = null)}
        onfocus={() => (pointedAt = index)}
        onblur={() => (pointedAt = null)}
      >
        <kbd aria-hidden="true">{index + 1}</kbd>
        <span class="truncate">{name} <b>{figure}</b></span>
      </button>
    {:else}
      <p>
        {ACTION_NAMES[action]} is not possible: {whyNotAction(match, fighter, action) ??
          (action === 'cover' ? 'every cover is taken' : 'no enemy is in the street')}.
      </p>
    {/each}
  </div>
  <p class="soft truncate hint">
    {#if choices.length > 0}{choices[pointedAt ?? -1]?.working ?? actionHint(match, fighter, action)}{/if}
  </p>
</div>

<style>
  .orders {
    display: grid;
    grid-template: auto 2.8rem 1.15rem / minmax(0, 1fr);
    gap: 0.25rem;
  }
  h2 {
    color: var(--gang-text);
    font-size: 1.2rem;
  }
  .actions,
  .choices {
    gap: 0.3rem;
  }
  .actions button {
    padding: 0.22rem 0.6rem;
  }
  .choices button {
    min-width: 0;
    height: 100%;
    padding: 0 0.8rem 0 0.6rem;
    line-height: 1.15;
    text-align: left;
  }
  b {
    display: block;
    color: var(--accent-text);
  }
  .hint {
    font-size: 0.88rem;
  }
</style>
