<script lang="ts">
  import { posseOf, sideOf } from '../../../../src-core/games/skedaddle/state/pieces';
  import { canCarry } from '../../../../src-core/games/skedaddle/scenario/loot';
  import { scoresOf, totalsText } from '../../../../src-core/games/skedaddle/scenario/score';
  import { lootWhereabouts, placesToHold } from '../../../../src-core/games/skedaddle/scenario/standing';
  import {
    hasAttackers,
    hasNamedFigures,
    roleOf,
    type ScenarioInPlay,
  } from '../../../../src-core/games/skedaddle/state/scenario-state';
  import type { BattleSession } from '../../../features/battle/battle-controls.svelte';
  import SelectField from '../../../ui/SelectField.svelte';
  import BuildingDamage from './BuildingDamage.svelte';
  import SideScore from './SideScore.svelte';

  const { session, play }: { session: BattleSession; play: ScenarioInPlay } = $props();

  const MOST_REASON_LETTERS = 60;

  const battle = $derived(session.state);
  const places = $derived(placesToHold(battle));
  const loot = $derived(lootWhereabouts(battle));
  let reason = $state('');

  function holderOptions(measuredId: string | null): (readonly [string | null | undefined, string])[] {
    const sides = battle.sides.map(({ id, name }) => [id, name] as const);
    if (!battle.mapped) return [[null, 'Nobody'], ...sides];
    const measured = measuredId === null ? 'nobody' : sideOf(battle, measuredId).name;
    return [[undefined, `Map: ${measured}`], [null, 'Nobody'], ...sides];
  }

  const carrierOptions = $derived([
    [null, 'On the table'] as const,
    ...battle.figures.filter(canCarry).map(({ id, name, sideId, status }) => {
      const note = status === 'away' ? 'got away' : sideOf(battle, sideId).name;
      return [id, `${name} (${note})`] as const;
    }),
  ]);
</script>

<div class="stack">
  <div class="sides">
    {#each scoresOf(battle) as score (score.side.id)}
      <SideScore
        {score}
        role={hasAttackers(play.terms) ? roleOf(battle, play, score.side.id) : null}
        onadjust={(points) => session.run({ type: 'adjust-score', sideId: score.side.id, points, reason })}
      />
    {/each}
  </div>
  {#if battle.sides.some(({ allianceId }) => allianceId)}<p>
      <strong>With allies:</strong>
      {totalsText(battle)}
    </p>{/if}
  <label class="row soft reason">
    Reason for + or −
    <input class="grow" bind:value={reason} maxlength={MOST_REASON_LETTERS} placeholder="by hand" />
  </label>
  <BuildingDamage {session} />
  {#if places.length > 0}
    <h3 class="eyebrow">Who holds what</h3>
    <div class="fields" role="group" aria-label="Who holds what">
      {#each places as { piece, name, measuredId, claim, holderId } (piece.id)}
        <SelectField
          label={name}
          options={holderOptions(measuredId)}
          value={battle.mapped ? claim : holderId}
          onpick={(sideId) => session.run({ type: 'claim', pieceId: piece.id, sideId })}
        />
      {/each}
    </div>
  {/if}
  {#if loot.length > 0}
    <h3 class="eyebrow">Who has the loot</h3>
    <div class="fields" role="group" aria-label="Who has the loot">
      {#each loot as { piece, name, figureId } (piece.id)}
        <SelectField
          label={name}
          options={carrierOptions}
          value={figureId}
          onpick={(figureId) => session.run({ type: 'give-loot', pieceId: piece.id, figureId })}
        />
      {/each}
    </div>
  {/if}
  {#if hasNamedFigures(play.terms)}
    <h3 class="eyebrow">Named figures</h3>
    <div class="fields" role="group" aria-label="Named figures">
      {#each battle.sides as side (side.id)}
        <SelectField
          label={side.name}
          options={posseOf(battle, side.id).map(({ id, name }) => [id, name] as const)}
          value={play.namedIds[side.id]}
          onpick={(figureId) => session.run({ type: 'name-figure', figureId })}
        />
      {/each}
    </div>
  {/if}
</div>

<style>
  .stack {
    gap: 0.5rem;
  }
  .sides,
  .fields {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.4rem 0.6rem;
  }
  .fields {
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }
  .reason {
    font-size: 0.9rem;
  }
  input {
    color: var(--text);
  }
</style>
