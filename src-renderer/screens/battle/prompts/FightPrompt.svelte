<script lang="ts">
  import { whyNoAction } from '../../../../src-core/games/skedaddle/actions/take-action';
  import type { Figure } from '../../../../src-core/games/skedaddle/state/battle-state';
  import {
    type Fight,
    type Fighter,
    isDerringer,
    planFight,
    waysToFight,
  } from '../../../../src-core/games/skedaddle/actions/close-combat';
  import { moveInchesOf } from '../../../../src-core/games/skedaddle/actions/movement';
  import { fightTargets } from '../../../../src-core/games/skedaddle/actions/targets';
  import type { HarmOdds } from '../../../../src-core/games/skedaddle/rules/wounds';
  import { showLimit } from '../../../ui/units.svelte';
  import type { BattleControls } from '../../../features/battle/battle-controls.svelte';
  import { beginFight } from '../../../features/battle/begin-action';
  import Objection from './Objection.svelte';
  import Odds from './Odds.svelte';
  import Prompt from './Prompt.svelte';
  import Working from './Working.svelte';
  import { keyOf } from '../../../ui/key-reader';

  interface Props {
    controls: BattleControls;
    figure: Figure;
    action: 'charge' | 'scrap';
    fight: Fight;
  }

  type Role = 'attackerSlot' | 'defenderSlot';

  const { controls, figure, action, fight }: Props = $props();

  const battle = $derived(controls.battle);
  const plan = $derived(planFight(battle, figure, fight));
  const objection = $derived(whyNoAction(battle, figure, action) ?? plan.objections[0]);
  const targets = $derived([...new Set([...fightTargets(battle, figure), plan.defender.figure])]);

  function wield(role: Role, slot: number | undefined): void {
    controls.begin({ kind: 'fight', figureId: figure.id, action, fight: { ...fight, [role]: slot } });
  }

  function nextWeapon(fighter: Fighter, role: Role): void {
    const slots = waysToFight(battle, fighter.figure).map(({ arm }) => arm?.slot);
    wield(role, slots[(slots.indexOf(fighter.arm?.slot) + 1) % slots.length]);
  }

  function weaponWords({ arm }: Fighter): string {
    return arm ? `${isDerringer(arm) ? 'fires' : 'with'} the ${arm.weapon.name}` : 'with fists';
  }

  function onkey(event: KeyboardEvent): boolean {
    if (keyOf(event) !== 'w') return false;
    if (event.shiftKey) nextWeapon(plan.defender, 'defenderSlot');
    else nextWeapon(plan.attacker, 'attackerSlot');
    return true;
  }
</script>

{#snippet corner(fighter: Fighter, role: Role, odds: HarmOdds)}
  {const ways = $derived(waysToFight(battle, fighter.figure))}
  {const other = $derived(ways[1])}
  <div class="corner" role="group" aria-label={fighter.figure.name}>
    {#if ways.length === 2 && other && isDerringer(other.arm)}
      <label class="check">
        <input
          type="checkbox"
          checked={isDerringer(fighter.arm)}
          onchange={() => nextWeapon(fighter, role)}
        />
        <span class="truncate"><strong>{fighter.figure.name}</strong> {weaponWords(other)}</span>
      </label>
    {:else if other}
      <div class="row">
        <strong class="truncate">{fighter.figure.name}</strong>
        <select
          aria-label="{fighter.figure.name}’s weapon"
          value={ways.findIndex(({ arm }) => arm?.slot === fighter.arm?.slot)}
          onchange={({ currentTarget }) => wield(role, ways[currentTarget.selectedIndex]?.arm?.slot)}
        >
          {#each ways as way, index (index)}<option value={index}>{weaponWords(way)}</option>{/each}
        </select>
      </div>
    {:else}
      <strong class="truncate">{fighter.figure.name}</strong>
    {/if}
    <Working test={fighter.test} showOdds={false} />
    <Odds {odds} />
  </div>
{/snippet}

<Prompt
  {controls}
  name="Close combat"
  command={{ type: action, figureId: figure.id, ...fight }}
  rolls
  {onkey}
>
  <div class="row">
    <h2>{action === 'charge' ? 'Charge' : 'Scrap'}</h2>
    <select
      aria-label="Opponent"
      value={fight.targetId}
      onchange={({ currentTarget }) => beginFight(controls, figure, currentTarget.value)}
    >
      {#each targets as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
    {#if objection}<Objection reason={objection} />{:else if action === 'charge' && !battle.mapped}
      <span class="soft">Reaches {showLimit(moveInchesOf(battle, figure))}</span>
    {/if}
  </div>
  <div class="corners">
    {@render corner(plan.attacker, 'attackerSlot', plan.attackerOdds)}
    {@render corner(plan.defender, 'defenderSlot', plan.defenderOdds)}
  </div>
</Prompt>

<style>
  .corners {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.8rem;
  }
  .corner {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    font-size: 0.88rem;
    line-height: 1.2;
  }
  select {
    flex: none;
    max-width: 12rem;
  }
  .corner select {
    padding-block: 0;
  }
</style>
