<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import Heart from '@lucide/svelte/icons/heart';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import { total } from '../../../../src-core/engine/modifiers';
  import { signed } from '../../../../src-core/words';
  import {
    fighterOf,
    type GangMatch,
    type Player,
    waitlistEntry,
  } from '../../../../src-core/games/saloon/santa-barbara/state';
  import { evasionModifiers, hitModifiers } from '../../../../src-core/games/saloon/santa-barbara/odds';
  import { byId } from '../../../../src-core/games/saloon/santa-barbara/rule-set';
  import { fullHealth } from '../../../../src-core/games/saloon/santa-barbara/sheet';
  import { orderWords, positionWords, terms } from '../../../../src-core/games/saloon/santa-barbara/words';

  interface Props {
    match: GangMatch;
    player: Player;
    isActive: boolean;
    onpick: () => void;
    oninspect: () => void;
  }

  const { match, player, isActive, onpick, oninspect }: Props = $props();

  const fighter = $derived(fighterOf(match, player.id));
  const waiting = $derived(waitlistEntry(match, player.id));
  const name = $derived((fighter ?? waiting)?.sheet.name);
  const canPick = $derived(!player.computer && !match.over);
</script>

<li class={{ active: isActive, out: !fighter }} aria-label={name}>
  <div class="row head">
    {#if fighter}<span class="number" title="Joined as number {fighter.id}. The highest acts first.">
        {fighter.id}
      </span>{/if}
    {#if canPick}
      <button
        class="name grow"
        title={fighter ? 'Choose the action' : 'Write the next sheet'}
        onclick={onpick}
      >
        <span class="truncate">{name}</span>
      </button>
    {:else}
      <strong class="name grow truncate" title={name}>{name}</strong>
    {/if}
    {#if player.computer}<Bot role="img" aria-label="Computer" />{/if}
    <span class="player truncate">{player.name}</span>
    <button class="sheet" aria-label="Sheet of {name}" title="Sheet" onclick={oninspect}>
      <ScrollText />
    </button>
  </div>
  {#if fighter}
    {const full = $derived(fullHealth(match.rules, fighter.sheet))}
    {const weapon = $derived(byId(match.rules.weapons, fighter.sheet.weapon))}
    {const hit = $derived(hitModifiers(match, fighter, 'plain'))}
    {const evasion = $derived(evasionModifiers(match, fighter))}
    <div class="row">
      <span class="row health" role="img" aria-label="Health {fighter.health} of {full}">
        <Heart /><b>{fighter.health}/{full}</b>
      </span>
      <span class="pips grow">
        {#each { length: full }, index}<i class={{ lit: index < fighter.health }}></i>{/each}
      </span>
      <span title={terms(hit)}>Hit <b>{signed(total(hit))}</b></span>
      <span title={terms(evasion)}>Evasion <b>{signed(total(evasion))}</b></span>
    </div>
    <div class="row">
      <span>{weapon.name}</span>
      <span class="rounds grow" role="img" aria-label="{fighter.loaded} of {weapon.rounds} loaded">
        {#each { length: weapon.rounds }, index}<i class={{ lit: index < fighter.loaded }}></i>{/each}
      </span>
      <span>{fighter.spare} spare</span>
    </div>
    <p class="skills truncate">
      {fighter.sheet.skills.map((id) => byId(match.rules.skills, id).name).join(' · ')}
    </p>
    {const status = $derived(
      fighter.order ? orderWords(match, fighter.order) : positionWords(match, fighter),
    )}
    <p class={['status truncate', { posted: fighter.order }]} title={status}>{status}</p>
  {:else}
    <p>{waiting?.ready ? 'Rides in after this turn' : 'On the waitlist'}</p>
  {/if}
</li>

<style>
  li {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-evenly;
    padding: 0.1rem 0.45rem;
    border-left: 0.35rem solid var(--gang);
    border-radius: var(--radius);
    background: var(--parchment);
    box-shadow: var(--card-edge);
    color: var(--ink);
    font-size: 0.85rem;
    line-height: 1.2;
    white-space: nowrap;
    container-type: size;
  }
  .active {
    outline: 3px solid var(--accent);
  }
  .out {
    background: var(--raised);
    color: var(--text-soft);
  }
  .head {
    gap: 0.3rem;
  }
  .number {
    min-width: 1.25rem;
    padding: 0 0.2rem;
    border-radius: 1rem;
    background: var(--gang);
    color: var(--parchment);
    font-weight: 750;
    line-height: 1.25rem;
    text-align: center;
  }
  button,
  button:hover {
    justify-content: start;
    padding: 0;
    border: none;
    background: none;
  }
  button:focus-visible {
    outline-color: currentColor;
  }
  .name {
    font: 400 0.95rem var(--font-display);
  }
  button.name::after {
    position: absolute;
    inset: 0;
    content: '';
  }
  .player {
    max-width: 28%;
  }
  .sheet {
    position: relative;
    font-size: 1rem;
  }
  .health {
    gap: 0.15rem;
    color: var(--ink-red);
  }
  .health :global(svg) {
    fill: currentColor;
  }
  .pips,
  .rounds {
    display: flex;
    gap: 1px;
  }
  i {
    background: color-mix(in srgb, var(--ink) 18%, transparent);
  }
  .pips i {
    flex: 1;
    height: 0.5rem;
  }
  .pips .lit {
    background: var(--ink-red);
  }
  .rounds i {
    width: 0.36rem;
    height: 0.75rem;
    border-radius: 0.3rem 0.3rem 0 0;
  }
  .rounds .lit {
    background: var(--ink);
  }
  .skills,
  .status {
    color: var(--ink-soft);
  }
  .status {
    font-style: italic;
  }
  .status::first-letter {
    text-transform: uppercase;
  }
  .posted {
    padding: 0 0.35rem;
    border-radius: 0.25rem;
    background: var(--gang);
    color: var(--parchment);
    font-style: normal;
    font-weight: 650;
  }
  @container (height < 5.8rem) {
    .skills {
      display: none;
    }
  }
</style>
