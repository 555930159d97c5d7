<script lang="ts">
  import { untrack } from 'svelte';
  import type { BattleCommand } from '../../../../src-core/games/skedaddle/commands';
  import { isStanding } from '../../../../src-core/games/skedaddle/state/pieces';
  import type { Expiry, StatusMarker } from '../../../../src-core/games/skedaddle/state/status-marker';
  import { specialCardOf } from '../../../../src-core/games/skedaddle/turn/special-deck';
  import { MAX_NAME_LENGTH } from '../../../../src-core/reading/names';
  import type { BattleControls } from '../../../features/battle/battle-controls.svelte';
  import { beginPlacing } from '../../../features/battle/begin-marking';
  import type { MarkIntent } from '../../../features/battle/intent';
  import {
    EXPIRY_OPTIONS,
    rememberMarkerName,
    usedMarkerNames,
  } from '../../../features/battle/status-marker-choices';
  import SelectField from '../../../ui/SelectField.svelte';
  import Prompt from './Prompt.svelte';

  const { controls, intent }: { controls: BattleControls; intent: MarkIntent } = $props();

  const MOST_OFFERED = 4;

  const { battle } = $derived(controls);
  const { figureId, playing } = $derived(intent);
  const card = $derived(playing && specialCardOf(battle.rules, playing.cardId));
  let name = $derived(card?.name ?? '');
  let until = $state<Expiry>(untrack(() => (playing ? 'turn-ends' : 'removed')));

  const isNamed = $derived(name.trim() !== '');
  const holders = $derived([
    [null, card ? 'No marker' : 'On whom?'] as const,
    ...battle.figures.filter(isStanding).map((figure) => [figure.id, `on ${figure.name}`] as const),
  ]);
  const command = $derived.by((): BattleCommand | undefined => {
    if (figureId === null) return playing && { type: 'play-special', ...playing };
    return isNamed ? leaving()({ figureId }) : undefined;
  });

  /** Takes the fields as they stand, since the prompt is gone by the time that a spot is picked. */
  function leaving(): (on: StatusMarker['on']) => BattleCommand {
    const [marker, played] = [{ name, until }, playing];
    return (on) => ({ type: 'leave-status-marker', marker: { ...marker, on }, playing: played });
  }

  /** Runs again after a click on a figure, or the name's letters would be taken as the screen's keys. */
  function keepingFocus(input: HTMLInputElement): void {
    if (intent && !document.activeElement?.matches('select')) input.focus();
  }

  function rememberName(): void {
    if (!card) rememberMarkerName(name.trim());
  }

  function pickSpot(): void {
    const leave = leaving();
    rememberName();
    beginPlacing(controls, name, (at) => leave({ at }));
  }
</script>

<Prompt {controls} name={card ? `Play ${card.name}` : 'Leave a marker'} {command} ongive={rememberName}>
  <div class="row">
    <h2 class="truncate">{card ? `Play ${card.name}` : 'Leave a marker'}</h2>
    {#if !card}
      {#each usedMarkerNames(battle).slice(0, MOST_OFFERED) as used (used)}
        <button class="used" aria-pressed={used === name} onclick={() => (name = used)}>
          <span class="truncate">{used}</span>
        </button>
      {/each}
    {/if}
  </div>
  <div class="fields">
    <input
      type="text"
      aria-label="Marker"
      placeholder="Lassoed"
      list="used-marker-names"
      maxlength={MAX_NAME_LENGTH}
      bind:value={name}
      {@attach keepingFocus}
    />
    <datalist id="used-marker-names">
      {#each usedMarkerNames(battle) as used (used)}<option value={used}></option>{/each}
    </datalist>
    <SelectField
      label="On"
      hideLabel
      options={holders}
      value={figureId}
      onpick={(id) => controls.begin({ ...intent, figureId: id })}
    />
    <SelectField
      label="How long"
      hideLabel
      options={EXPIRY_OPTIONS}
      value={until}
      onpick={(picked) => (until = picked)}
    />
  </div>
  <div class="row">
    <p class="soft grow truncate">
      {card
        ? 'Click a figure to leave a marker on it, or just confirm.'
        : 'Name it, and click the figure that takes it.'}
    </p>
    {#if battle.mapped}
      <button disabled={!isNamed || until === 'next-activation-ends'} onclick={pickSpot}>On a spot…</button>
    {/if}
  </div>
</Prompt>

<style>
  .fields {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 2fr) minmax(0, 3fr);
    gap: 0.35rem;
  }
  button {
    padding: 0.1rem 0.5rem;
  }
  .row:has(.used) h2 {
    flex: none;
  }
  .used {
    min-width: 0;
    font-size: 0.88rem;
  }
  p {
    font-size: 0.9rem;
  }
</style>
