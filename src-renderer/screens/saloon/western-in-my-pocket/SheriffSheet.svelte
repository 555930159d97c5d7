<script lang="ts">
  import Heart from '@lucide/svelte/icons/heart';
  import { counted } from '../../../../src-core/words';
  import {
    canReload,
    itemOf,
    slots,
    slotsUsed,
  } from '../../../../src-core/games/saloon/western-in-my-pocket/gear';
  import { burstsLeft } from '../../../../src-core/games/saloon/western-in-my-pocket/horses';
  import { lookUp } from '../../../../src-core/games/saloon/western-in-my-pocket/rules';
  import { perksOf } from '../../../../src-core/games/saloon/western-in-my-pocket/sheriff';
  import type { Pocket, PocketCommand } from '../../../../src-core/games/saloon/western-in-my-pocket/state';

  const { pocket, run }: { pocket: Pocket; run: (command: PocketCommand) => void } = $props();

  const isBusy = $derived(pocket.phase.kind !== 'free');
  const perks = $derived(perksOf(pocket));
  const derringer = $derived(lookUp(pocket.rules.items, 'derringer'));
  const freeSlots = $derived(slots(pocket) - slotsUsed(pocket, pocket.gear));
</script>

<section class="sheet" aria-label="Character sheet">
  <div class="paper">
    <p class="eyebrow">Sheriff{pocket.sheriff.wins > 0 ? ` · ${counted(pocket.sheriff.wins, 'win')}` : ''}</p>
    <h2 class="display truncate" title={pocket.sheriff.name}>{pocket.sheriff.name}</h2>
    <div class="hearts" role="img" aria-label="Health {pocket.health}">
      {#each { length: pocket.rules.settings.mostHealth }, index (index)}
        <Heart fill={index < pocket.health ? 'currentColor' : 'none'} />
      {/each}
      <b class="display">{pocket.health}</b>
    </div>
    {#if perks.length > 2}
      <p>
        {#each perks as { name, text }, index (name)}{index > 0 ? ' · ' : ''}<b title={text}>{name}</b>{/each}
      </p>
    {:else}
      {#each perks as { name, text } (name)}<p><b>{name}.</b> {text}</p>{/each}
    {/if}
  </div>
  <h3 class="eyebrow">Carried</h3>
  <ul>
    {#each pocket.gear as piece, index (index)}
      {const item = $derived(itemOf(pocket, piece))}
      <li>
        <div class="row">
          <b class="grow truncate">{item.name}</b>
          {#if item.kind === 'food'}
            <button
              disabled={isBusy}
              aria-label="Eat the {item.name}"
              onclick={() => run({ type: 'eat', from: 'gear', index })}
            >
              Eat
            </button>
          {:else if canReload(pocket, piece)}
            <button
              disabled={isBusy}
              aria-label="Reload the {item.name}"
              onclick={() => run({ type: 'reload', index })}
            >
              Reload
            </button>
          {/if}
          <button
            class="quiet"
            disabled={isBusy}
            aria-label="Drop the {item.name}"
            onclick={() => run({ type: 'drop', index })}
          >
            Drop
          </button>
        </div>
        <p class="soft">{item.kind === 'spurs' && pocket.spursUsed ? 'Their burst is spent.' : item.text}</p>
        {#if item.shots > 0}
          <div class="shots" role="img" aria-label="{counted(piece.shots, 'shot')} left">
            {#each { length: item.shots }, shot (shot)}<i class={{ loaded: shot < piece.shots }}></i>{/each}
          </div>
        {/if}
      </li>
    {/each}
    {#each { length: freeSlots }, slot (slot)}<li class="empty soft">Empty slot</li>{/each}
  </ul>
  <dl>
    <dt>{derringer.name}</dt>
    <dd>attack {pocket.rules.settings.baseAttack}</dd>
    <dt>Spare ammunition</dt>
    <dd>{pocket.ammunition}</dd>
    <dt>Horse</dt>
    <dd>{pocket.horse ? counted(burstsLeft(pocket), 'burst') : pocket.shod ? 'shoes only' : 'none'}</dd>
    <dt>Dynamite</dt>
    <dd class={{ found: pocket.dynamite }}>{pocket.dynamite ? 'found' : 'not yet'}</dd>
  </dl>
</section>

<style>
  .sheet {
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
    padding: 0.7rem;
    overflow-y: auto;
    border-right: 1px solid var(--line);
  }
  p {
    font-size: 0.86rem;
    line-height: 1.15;
  }
  .paper {
    display: grid;
    gap: 0.25rem;
    padding: 0.5rem 0.7rem 0.6rem;
    border-top: 0.45rem solid var(--side-blue);
    border-radius: 0.7rem;
    background: var(--parchment);
    box-shadow: var(--card-edge);
    color: var(--ink);
  }
  .paper .eyebrow {
    color: var(--ink-soft);
  }
  h2 {
    font-size: 1.5rem;
    line-height: 1.15;
  }
  .hearts {
    display: flex;
    align-items: center;
    justify-content: space-between;
    color: var(--ink-red);
    font-size: 1.15rem;
  }
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
  }
  li {
    padding: 0.25rem 0.5rem 0.35rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
  }
  li .row {
    gap: 0.1rem;
  }
  li button {
    padding: 0.05rem 0.3rem;
    font-size: 0.85rem;
  }
  .empty {
    padding: 0.6rem;
    border-style: dashed;
    background: none;
    text-align: center;
  }
  .shots {
    display: flex;
    gap: 0.2rem;
    margin-top: 0.2rem;
  }
  i {
    width: 0.45rem;
    height: 0.8rem;
    border-radius: 0.3rem 0.3rem 0 0;
    background: var(--line);
  }
  .loaded {
    background: var(--accent);
  }
  dl {
    display: grid;
    grid-template-columns: 1fr auto;
    margin-top: auto;
  }
  dt {
    color: var(--text-soft);
  }
  dd {
    font-weight: 650;
    text-align: right;
  }
  .found {
    color: var(--good);
  }
</style>
