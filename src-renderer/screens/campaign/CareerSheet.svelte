<script lang="ts">
  import type { Career } from '../../../src-core/campaign/chronicle';
  import { STAT_NAMES, STATS } from '../../../src-core/games/skedaddle/state/character';
  import { formatCents } from '../../../src-core/reading/money';
  import type { Member } from '../../../src-core/games/skedaddle/state/warband';
  import type { RuleSet } from '../../../src-core/games/skedaddle/state/rule-set';
  import TraitNames from '../../features/characters/TraitNames.svelte';
  import Portrait from '../../features/characters/Portrait.svelte';

  interface Props {
    rules: RuleSet;
    name: string;
    career: Career;
    member: Member | undefined;
  }

  const { rules, name, career, member }: Props = $props();
  const figures = $derived({
    Battles: career.battles,
    Kills: career.victims.length,
    Advances: career.advances.length,
    Bounty: formatCents(career.bountyCents),
  });
</script>

<article class="stack" aria-label="History of {name}">
  <header class="row">
    <div class="portrait"><Portrait picture={member?.portrait ?? null} {name} /></div>
    <div class="grow">
      <h2 class="display">{name}{career.dead ? ' †' : ''}</h2>
      {#if member}
        <p>{STATS.map((stat) => `${STAT_NAMES[stat]} D${member.stats[stat]}`).join(' · ')}</p>
        <p><TraitNames {rules} traits={member.traits} /></p>
        <p>{member.weapons.join(', ')}</p>
      {/if}
    </div>
  </header>
  <dl class="row">
    {#each Object.entries(figures) as [term, figure] (term)}
      <div class="grow">
        <dt>{term}</dt>
        <dd class="display">{figure}</dd>
      </div>
    {/each}
  </dl>
  <ol>
    {#each career.history as line, index (index)}
      <li>{line}</li>
    {:else}
      <li>No story yet. It begins with the aftermath of a first battle.</li>
    {/each}
  </ol>
</article>

<style>
  article {
    padding: 1rem;
    border-radius: 0.75rem;
    background: var(--parchment);
    box-shadow: var(--card-edge);
    color: var(--ink);
    overflow-wrap: anywhere;
  }
  header {
    gap: 0.9rem;
  }
  .portrait {
    width: 5rem;
    height: 6rem;
    border-radius: var(--radius);
  }
  h2 {
    font-size: 1.7rem;
  }
  dl div {
    padding: 0.3rem;
    border-radius: var(--radius);
    background: var(--parchment-shade);
    text-align: center;
  }
  dd {
    font-size: 1.2rem;
  }
  li {
    margin-left: 1.2rem;
    padding: 0.25rem 0;
    list-style: disc;
  }
  li::marker {
    color: var(--ink-red);
  }
</style>
