<script lang="ts">
  import { counted } from '../../../../src-core/words';
  import {
    cardsAnHour,
    cardsUntilNoon,
    hourName,
  } from '../../../../src-core/games/saloon/western-in-my-pocket/clock';
  import { HOURS } from '../../../../src-core/games/saloon/western-in-my-pocket/rules';
  import { isOver, type Pocket } from '../../../../src-core/games/saloon/western-in-my-pocket/state';

  const { pocket }: { pocket: Pocket } = $props();

  const left = $derived(cardsUntilNoon(pocket));
  const hours = $derived(pocket.rules.settings.firstHour + HOURS - left / cardsAnHour(pocket.rules));
</script>

<section class="row" aria-label="Clock">
  <svg viewBox="-20 -20 40 40" aria-hidden="true">
    <circle r="18.5" />
    {#each { length: 12 }, hour (hour)}<path d="M0-16v2.5" transform="rotate({hour * 30})" />{/each}
    <path class="hour" d="M0 0v-9" style:rotate="{hours * 30}deg" />
    <path class="minute" d="M0 2v-15" style:rotate="{hours * 360}deg" />
  </svg>
  <div>
    <h2 class="display">{hourName(pocket.rules, pocket.hoursGone)}</h2>
    {#if left === 0 && !isOver(pocket)}<p class="late">The next card strikes noon.</p>{:else}<p class="soft">
        {counted(pocket.deck.draw.length, 'card')} this hour · {left} until noon
      </p>{/if}
  </div>
</section>

<style>
  svg {
    width: 3.3rem;
    stroke: var(--ink);
    stroke-linecap: round;
  }
  circle {
    fill: var(--parchment);
    stroke: var(--accent);
    stroke-width: 2.5;
  }
  .hour,
  .minute {
    stroke-width: 2.6;
    transition: rotate 0.3s;
  }
  .minute {
    stroke: var(--ink-red);
    stroke-width: 1.6;
  }
  p {
    font-size: 0.93rem;
  }
  .late {
    color: var(--bad);
  }
  h2 {
    font-size: 1.4rem;
    line-height: 1.1;
  }
</style>
