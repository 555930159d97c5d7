<script lang="ts">
  import { toInches, UNIT_MARKS } from '../../../../src-core/geometry/units';
  import { whyNoAction } from '../../../../src-core/games/skedaddle/actions/take-action';
  import type { Figure } from '../../../../src-core/games/skedaddle/state/battle-state';
  import { inchesBetween, type Reading } from '../../../../src-core/games/skedaddle/rules/measuring';
  import { nameOf } from '../../../../src-core/games/skedaddle/state/pieces';
  import { planShot, type Shot } from '../../../../src-core/games/skedaddle/actions/shooting';
  import { chanceOf } from '../../../../src-core/games/skedaddle/actions/sight-lookout';
  import { verdictWords } from '../../../../src-core/games/skedaddle/rules/sight-words';
  import { bestShot, shotTargetIds } from '../../../../src-core/games/skedaddle/actions/targets';
  import { armsOf } from '../../../../src-core/games/skedaddle/state/weapons';
  import Segmented from '../../../ui/Segmented.svelte';
  import { chosenUnits, showDistance, showLimit } from '../../../ui/units.svelte';
  import type { BattleControls } from '../../../features/battle/battle-controls.svelte';
  import { after } from '../battle-keys';
  import { beginShot } from '../../../features/battle/begin-action';
  import Objection from './Objection.svelte';
  import Odds from './Odds.svelte';
  import Prompt from './Prompt.svelte';
  import Working from './Working.svelte';
  import { keyOf } from '../../../ui/key-reader';

  const { controls, shooter, shot }: { controls: BattleControls; shooter: Figure; shot: Shot } = $props();

  const COVERS = [
    { value: 'none', name: 'No cover' },
    { value: 'soft', name: 'Soft' },
    { value: 'hard', name: 'Hard' },
    { value: 'blocked', name: 'No sight' },
  ] as const;
  const BANDS = [
    { value: 'point-blank', name: 'Point blank' },
    { value: 'short', name: 'Short' },
    { value: 'long', name: 'Long' },
  ] as const;

  let tape = $state<HTMLInputElement>();
  const battle = $derived(controls.battle);
  const plan = $derived(planShot(battle, shooter, shot));
  const guns = $derived(armsOf(battle.rules, shooter, 'firearm'));
  const objection = $derived(whyNoAction(battle, shooter, 'shoot') ?? plan.objections[0]);

  const verdict = $derived.by(() => {
    if (!plan.sight || objection) return null;
    // "Clear" alone would read as a button.
    const words = `${plan.sight.cover === 'none' ? 'the line of sight is ' : ''}${verdictWords(plan.sight)}`;
    return plan.sight.cover === plan.cover ? words : `Overruled: ${words}`;
  });

  /** With no map, the players need these to read the tape. */
  const ranges = $derived.by(() => {
    const { shortRangeInches, longRangeInches } = plan.arm.weapon;
    return `Short to ${showLimit(shortRangeInches)}, long to ${showLimit(longRangeInches)}`;
  });

  // A new target has not been measured yet.
  $effect(() => {
    if (tape && !shot.reading) tape.value = '';
  });

  function targetWords(id: string): string {
    if (!battle.mapped) return nameOf(battle, id);
    const { words } = chanceOf(id === shot.targetId ? plan : bestShot(battle, shooter, id));
    return `${nameOf(battle, id)} · ${showDistance(inchesBetween(battle, shooter.id, id))} · ${words}`;
  }

  function change(changes: Partial<Shot>): void {
    controls.begin({ kind: 'shoot', figureId: shooter.id, shot: { ...shot, ...changes } });
  }

  function read(changes: Reading): void {
    change({ reading: { ...shot.reading, ...changes } });
  }

  function readTape({ valueAsNumber }: HTMLInputElement): void {
    read({
      inches: valueAsNumber >= 0 ? toInches(valueAsNumber, chosenUnits()) : undefined,
      band: undefined,
    });
  }

  function onkey(event: KeyboardEvent): boolean {
    const key = keyOf(event);
    const band = BANDS[Number(key) - 1 - COVERS.length];
    const cover = COVERS[Number(key) - 1];
    if (cover) read({ cover: cover.value });
    else if (band) read({ band: band.value });
    else if (tape && key === 't') tape.focus();
    else if (key === 'w')
      change({
        slot: after(
          guns.map(({ slot }) => slot),
          shot.slot,
        ),
      });
    else return false;
    return true;
  }
</script>

<Prompt {controls} name="Shot" command={{ type: 'shoot', figureId: shooter.id, ...shot }} rolls {onkey}>
  <div class="row">
    <strong class="truncate">{shooter.name}</strong> fires
    <select
      aria-label="Weapon"
      value={shot.slot}
      onchange={({ currentTarget }) => change({ slot: Number(currentTarget.value) })}
    >
      {#each guns as { slot, weapon } (slot)}<option value={slot}>{weapon.name}</option>{/each}
    </select>
    at
    <select
      aria-label="Target"
      value={shot.targetId}
      onchange={({ currentTarget }) => beginShot(controls, shooter, currentTarget.value)}
    >
      {#each shotTargetIds(battle, shooter) as id (id)}
        <option value={id}>{targetWords(id)}</option>
      {/each}
    </select>
  </div>
  <div class="row">
    <Segmented label="Cover" options={COVERS} value={plan.cover} onchange={(cover) => read({ cover })} />
    <Segmented label="Range" options={BANDS} value={plan.band} onchange={(band) => read({ band })} />
    {#if !battle.mapped}
      <input
        type="number"
        min="0"
        step="0.1"
        aria-label="Tape reading in {chosenUnits()}"
        placeholder="Tape{UNIT_MARKS[chosenUnits()]}"
        bind:this={tape}
        oninput={({ currentTarget }) => readTape(currentTarget)}
      />
    {/if}
  </div>
  <Working test={plan.test} showOdds={false} />
  <div class="row">
    {#if objection}<Objection reason={objection} />{:else}<div class="odds">
        <Odds odds={plan.odds} />
      </div>{/if}
    {#if verdict}<p class="verdict truncate grow" role="note" aria-label="Sight" title={verdict}>
        {verdict}
      </p>{:else if !battle.mapped && !objection}
      <p class="verdict truncate grow soft" title={ranges}>{ranges}</p>
    {/if}
  </div>
</Prompt>

<style>
  input {
    width: 5.2rem;
  }
  select {
    min-width: 0;
  }
  .odds {
    flex: none;
  }
  .verdict {
    text-align: right;
  }
  .verdict::first-letter {
    text-transform: uppercase;
  }
</style>
