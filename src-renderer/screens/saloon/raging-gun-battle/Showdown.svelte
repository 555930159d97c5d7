<script lang="ts">
  import { modifiersText } from '../../../../src-core/engine/modifiers';
  import { damageOf, faceNeeded } from '../../../../src-core/games/saloon/raging-gun-battle/odds';
  import {
    type Attack,
    cardNamed,
    type GunBattle,
    playerAt,
  } from '../../../../src-core/games/saloon/raging-gun-battle/state';
  import Dice from '../../../features/play/Dice.svelte';
  import CardFace from './CardFace.svelte';
  import Mugshot from './Mugshot.svelte';

  const { table, attack }: { table: GunBattle; attack: Attack } = $props();

  const { hitDie, damageByFace } = $derived(table.rules.settings);
  const attacker = $derived(playerAt(table, attack.attacker));
  const target = $derived(playerAt(table, attack.target));
  const needs = $derived(faceNeeded(table, attack.toHit));
  const damage = $derived(damageOf(table, attack));
  const isFired = $derived(table.stage.kind !== 'hide' && attack.result !== 'hidden');
  const verdicts = $derived({
    hidden: 'No shot',
    negated: 'Negated',
    missed: 'Miss',
    hit: damage > 0 ? `Hit for ${damage}` : 'Unhurt',
  });
</script>

<section aria-label={attack.result ? 'The last attack' : 'The attack'}>
  <div class="account">
    <div class="row duel">
      <Mugshot archetype={attacker.archetype} />
      <h2 class="display truncate">{attacker.name}</h2>
      <span class="shot" role="img" aria-label="attacks">
        {#if attack.result}<strong class="display {attack.result}">{verdicts[attack.result]}</strong>{/if}
      </span>
      <h2 class="display truncate">{target.name}</h2>
      <Mugshot archetype={target.archetype} />
    </div>
    <div class="rolls">
      <div class="row">
        <span class="die">
          {#if attack.hitFace}<Dice sides={hitDie} faces={[attack.hitFace]} {needs} />{/if}
        </span>
        <p class="grow">
          <b>{isFired ? `Hits on ${needs}+` : 'To hit'}</b>
          <span class="soft" title={modifiersText(attack.toHit)}>{modifiersText(attack.toHit)}</span>
        </p>
      </div>
      <div class="row">
        <span class="die">
          {#if attack.damageFace}<Dice sides={damageByFace.length} faces={[attack.damageFace]} />{/if}
        </span>
        <p class="grow">
          <b>{attack.damageFace ? `${damage} damage` : 'Damage'}</b>
          <span class="soft" title={modifiersText(attack.toDamage)}>{modifiersText(attack.toDamage)}</span>
        </p>
      </div>
    </div>
  </div>
  {#if attack.played.length > 0}
    <ul aria-label="Cards played">
      {#each attack.played as name (name)}<li>
          <div><CardFace card={cardNamed(table, name)} /></div>
        </li>{/each}
    </ul>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: 1.2rem;
    min-width: 0;
    height: 100%;
  }
  .account {
    display: grid;
    flex: 0 0 32rem;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7rem;
  }
  h2 {
    max-width: 8.5rem;
    font-size: 1.15rem;
  }
  .shot {
    display: grid;
    flex: 1;
    place-content: center;
    min-height: 3px;
    background: linear-gradient(to right, transparent, var(--accent)) center / 100% 3px no-repeat;
  }
  strong {
    padding: 0.1rem 0.5rem;
    border: 2px solid;
    border-radius: 0.3rem;
    background: var(--parchment);
    box-shadow: var(--card-edge);
    color: var(--ink);
    white-space: nowrap;
    rotate: -5deg;
    animation: stamp 0.2s;
  }
  .hit {
    color: var(--ink-red);
  }
  @keyframes stamp {
    from {
      opacity: 0;
      scale: 1.8;
    }
  }
  .rolls {
    display: grid;
    grid-template-columns: minmax(0, 1.25fr) minmax(0, 1fr);
    gap: 0.6rem;
  }
  .die {
    flex: none;
    width: 3.2rem;
    height: 3rem;
    font-size: 1.55rem;
  }
  .die:not(:has(:global(svg))) {
    border: 2px dashed var(--line);
    border-radius: 0.5rem;
    scale: 0.78 0.82;
  }
  p span {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
    font-size: 0.8rem;
  }
  ul {
    display: flex;
    min-width: 0;
    height: min(100%, 9.5rem);
  }
  li {
    flex: 0 1 7rem;
    width: 7rem;
    min-width: 0;
  }
  li:last-child {
    flex: none;
  }
  li div {
    width: 6.7rem;
    height: 100%;
  }
</style>
