<script lang="ts">
  import { MAX_TABLE_INCHES, MIN_TABLE_INCHES } from '../../src-core/skedaddle/battle-state';
  import { loadReadyTown } from '../../src-core/skedaddle/ready-town';
  import Choice from '../ui/Choice.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import { type BattlePlan, layoutOf, MAX_ANIMALS } from './battle-plan';
  import TablePreview from './TablePreview.svelte';

  const town = loadReadyTown();
  const SIZES = [
    town,
    { widthInches: 36, heightInches: 36 },
    { widthInches: 48, heightInches: 48 },
    { widthInches: 72, heightInches: 48 },
  ].map(({ widthInches, heightInches }) => ({ widthInches, heightInches }));
  const LENGTHS = [
    ['widthInches', 'Width (inches)'],
    ['heightInches', 'Depth (inches)'],
  ] as const;
  const HERDS = [
    ['horses', 'Horses'],
    ['snakes', 'Rattlesnakes'],
  ] as const;

  let { plan = $bindable() }: { plan: BattlePlan } = $props();
</script>

<TablePreview layout={layoutOf(plan)} />
<Choice
  label="Ground"
  options={[
    ['town', town.name],
    ['open', 'Open ground'],
  ] as const}
  value={plan.ground}
  onpick={(ground) => (plan.ground = ground)}
/>
<Choice
  label="Table size"
  options={SIZES.map((size) => [size, `${size.widthInches}×${size.heightInches}`] as const)}
  value={SIZES.find(
    (size) => size.widthInches === plan.widthInches && size.heightInches === plan.heightInches,
  )}
  onpick={(size) => Object.assign(plan, size)}
/>
<div class="pairs">
  {#each LENGTHS as [key, label] (key)}
    <NumberField
      {label}
      value={plan[key]}
      min={MIN_TABLE_INCHES}
      max={MAX_TABLE_INCHES}
      oncommit={(inches) => (plan[key] = inches)}
    />
  {/each}
  {#each HERDS as [key, label] (key)}
    <div class="field">
      <span>{label}</span>
      <Stepper
        label={label.toLowerCase()}
        value={plan[key]}
        max={MAX_ANIMALS}
        onstep={(count) => (plan[key] = count)}
      />
    </div>
  {/each}
</div>

<style>
  .pairs {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.6rem;
  }
</style>
