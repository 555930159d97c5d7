<script lang="ts">
  import Warning from '@lucide/svelte/icons/triangle-alert';
  import type { Career } from '../../../src-core/campaign/chronicle';
  import type { RuleSet } from '../../../src-core/games/skedaddle/state/rule-set';
  import { STAT_NAMES, STATS } from '../../../src-core/games/skedaddle/state/character';
  import { costCents } from '../../../src-core/games/skedaddle/posse/prices';
  import { formatCents } from '../../../src-core/reading/money';
  import type { Member } from '../../../src-core/games/skedaddle/state/warband';
  import Portrait from '../../features/characters/Portrait.svelte';
  import TraitNames from '../../features/characters/TraitNames.svelte';

  interface Props {
    rules: RuleSet;
    member: Member;
    career: Career | undefined;
    hasWarnings: boolean;
  }

  const { rules, member, career, hasWarnings }: Props = $props();
  const { name, type, traits, weapons } = $derived(member);
  const hurts = $derived(career?.dead ? ['dead'] : (career?.injuries.map((injury) => injury.name) ?? []));
</script>

<div class={['member', { dead: career?.dead }]}>
  <div class="picture"><Portrait picture={member.portrait} {name} /></div>
  <div class="grow">
    <p class="row who">
      <strong class="truncate" title={name}>{name}</strong>
      {#if !name.startsWith(type)}<span class="soft truncate">{type}</span>{/if}
      {#if hurts.length > 0}<span class="tag truncate">{hurts.join(', ')}</span>{/if}
      {#if hasWarnings}<Warning role="img" aria-label="Has warnings" />{/if}
    </p>
    <p class="truncate kit">
      {#if traits.length > 0}<TraitNames {rules} {traits} tabbable={false} /> ·{/if}
      <span class="soft">{weapons.join(', ') || 'Unarmed'}</span>
    </p>
  </div>
  <dl>
    {#each STATS as stat (stat)}
      <div>
        <dt>{STAT_NAMES[stat]}</dt>
        <dd>D{member.stats[stat]}</dd>
      </div>
    {/each}
  </dl>
  <strong class="price">{formatCents(costCents(rules, member))}</strong>
</div>

<style>
  .member {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    padding: 0.35rem 0.7rem 0.35rem 0.35rem;
  }
  .picture {
    flex: none;
    width: 3rem;
    height: 3rem;
    border-radius: 0.4rem;
  }
  .dead .picture {
    filter: grayscale(1) brightness(0.7);
  }
  .who {
    gap: 0.4rem;
  }
  .who strong {
    font-size: 1.12rem;
  }
  .dead .who strong {
    text-decoration: line-through;
  }
  .who .soft {
    flex-shrink: 20;
  }
  .who :global(svg) {
    color: var(--bad);
  }
  .tag {
    background: var(--bad-wash);
  }
  .kit {
    font-size: 0.9rem;
  }
  dl {
    display: flex;
    gap: 0.15rem;
  }
  dl div {
    display: flex;
    flex-direction: column-reverse;
    min-width: 2.5rem;
    padding: 0.15rem 0.2rem;
    border-radius: 0.35rem;
    background: var(--ground);
    text-align: center;
  }
  dt {
    color: var(--text-soft);
    font-size: 0.7rem;
  }
  dd {
    font-weight: 700;
    line-height: 1.15;
  }
  .price {
    min-width: 3.3rem;
    text-align: right;
  }
</style>
