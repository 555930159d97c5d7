<script lang="ts">
  import { withSpotCount } from '../../../src-core/games/skedaddle/scenario-drafts';
  import {
    type Objective,
    SCENARIO_LIMITS,
    type Terms,
  } from '../../../src-core/games/skedaddle/state/scenario-state';
  import { OBJECTIVE_NAMES, objectiveText, SCORERS } from '../../../src-core/games/skedaddle/scenario/words';
  import { MAX_DAMAGE_POINTS } from '../../../src-core/table/terrain';
  import LengthField from '../../ui/LengthField.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import SelectField from '../../ui/SelectField.svelte';
  import TextField from '../../ui/TextField.svelte';
  import EditorCard from './EditorCard.svelte';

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

<EditorCard {label} title={OBJECTIVE_NAMES[objective.kind]} text={objectiveText(terms, objective)} {onremove}>
  <div class="fields">
    <SelectField
      label="Scored by"
      options={scorers.filter(([who]) => who !== 'all' || objective.kind !== 'wreck')}
      value={objective.scoredBy}
      onpick={(scoredBy) => onchange({ ...objective, scoredBy })}
    />
    {@render points('Points', objective.points, (points) => onchange({ ...objective, points }))}
    {#if 'spots' in objective}
      <TextField
        label={objective.kind === 'wreck' ? 'Building' : 'Marker name'}
        value={objective.name}
        maxLength={SCENARIO_LIMITS.markerNameLength}
        oncommit={(name) => onchange({ ...objective, name })}
      />
      <NumberField
        label={objective.kind === 'wreck' ? 'How many' : 'Markers'}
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
    {:else if objective.kind === 'wreck'}
      <NumberField
        label="Damage points"
        value={objective.damagePoints}
        min={1}
        max={MAX_DAMAGE_POINTS}
        oncommit={(typed) => onchange({ ...objective, damagePoints: Math.round(typed) })}
      />
      {@render points('If saved', objective.pointsSaved, (pointsSaved) =>
        onchange({ ...objective, pointsSaved }),
      )}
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
</EditorCard>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.4rem 0.6rem;
    align-items: end;
  }
  .wide {
    grid-column: span 2;
  }
  .check {
    padding-bottom: 0.4rem;
  }
</style>
