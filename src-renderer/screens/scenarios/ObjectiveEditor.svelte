<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { withSpotCount } from '../../../src-core/games/skedaddle/scenario-drafts';
  import {
    type Objective,
    SCENARIO_LIMITS,
    type Terms,
  } from '../../../src-core/games/skedaddle/state/scenario-state';
  import { OBJECTIVE_NAMES, objectiveText, SCORERS } from '../../../src-core/games/skedaddle/scenario/words';
  import LengthField from '../../ui/LengthField.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import SelectField from '../../ui/SelectField.svelte';
  import TextField from '../../ui/TextField.svelte';

  interface Props {
    label: string;
    terms: Terms;
    objective: Objective;
    onchange: (objective: Objective) => void;
    /** With none, it is the last objective, and stays. */
    onremove?: () => void;
  }

  const { label, terms, objective, onchange, onremove }: Props = $props();

  const FIGURES = [
    ['anyone', 'Any figure'],
    ['named', 'The named figure'],
  ] as const;
  const scorers = Object.entries(SCORERS) as [Objective['scoredBy'], string][];
</script>

{#snippet points(name: string, value: number, commit: (points: number) => void)}
  <NumberField
    label={name}
    {value}
    min={0}
    max={SCENARIO_LIMITS.points}
    oncommit={(typed) => commit(Math.round(typed))}
  />
{/snippet}

<section aria-label={label}>
  <header class="row">
    <p class="grow"><strong>{OBJECTIVE_NAMES[objective.kind]}.</strong> {objectiveText(terms, objective)}</p>
    <button class="quiet" aria-label="Remove {label.toLowerCase()}" disabled={!onremove} onclick={onremove}>
      <Trash />
    </button>
  </header>
  <div class="fields">
    <SelectField
      label="Scored by"
      options={scorers}
      value={objective.scoredBy}
      onpick={(scoredBy) => onchange({ ...objective, scoredBy })}
    />
    {@render points('Points', objective.points, (points) => onchange({ ...objective, points }))}
    {#if objective.kind === 'hold' || objective.kind === 'loot'}
      <TextField
        label="Marker name"
        value={objective.name}
        maxLength={SCENARIO_LIMITS.markerNameLength}
        oncommit={(name) => onchange({ ...objective, name })}
      />
      <NumberField
        label="Markers"
        value={objective.spots.length}
        min={1}
        max={SCENARIO_LIMITS.spots}
        oncommit={(count) =>
          onchange({ ...objective, spots: withSpotCount(objective.spots, Math.round(count)) })}
      />
    {/if}
    {#if objective.kind === 'hold'}
      <SelectField
        label="Scored"
        options={[
          ['each-turn', 'Each turn'],
          ['end', 'At the end'],
        ] as const}
        value={objective.when}
        onpick={(when) => onchange({ ...objective, when })}
      />
      <LengthField
        label="Within"
        value={objective.withinInches}
        min={0}
        max={SCENARIO_LIMITS.inches}
        oncommit={(withinInches) => onchange({ ...objective, withinInches })}
      />
      <label class="check wide">
        <input
          type="checkbox"
          bind:checked={
            () => objective.everyBuilding, (everyBuilding) => onchange({ ...objective, everyBuilding })
          }
        />
        Numbered buildings instead
      </label>
    {:else if objective.kind === 'loot'}
      {@render points('If only in hand', objective.pointsInHand, (pointsInHand) =>
        onchange({ ...objective, pointsInHand }),
      )}
      {#if objective.scoredBy !== 'all'}
        {@render points('If guarded', objective.pointsGuarded, (pointsGuarded) =>
          onchange({ ...objective, pointsGuarded }),
        )}
      {/if}
      <div class="wide">
        <TextField
          label="Starts in the building named"
          value={objective.building}
          maxLength={SCENARIO_LIMITS.markerNameLength}
          oncommit={(building) => onchange({ ...objective, building })}
        />
      </div>
    {:else if objective.kind === 'standing'}
      <div class="wide">
        <SelectField
          label="Who counts"
          options={[...FIGURES, ['lawmen', 'Lawmen and deputies']] as const}
          value={objective.who}
          onpick={(who) => onchange({ ...objective, who })}
        />
      </div>
    {:else}
      <div class="wide">
        <SelectField
          label="Who counts"
          options={FIGURES}
          value={objective.who}
          onpick={(who) => onchange({ ...objective, who })}
        />
      </div>
    {/if}
  </div>
</section>

<style>
  section {
    padding: 0.4rem 0.7rem 0.7rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
    overflow-wrap: anywhere;
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.4rem 0.6rem;
    align-items: end;
    margin-top: 0.3rem;
  }
  .wide {
    grid-column: span 2;
  }
  .check {
    padding-bottom: 0.4rem;
  }
</style>
