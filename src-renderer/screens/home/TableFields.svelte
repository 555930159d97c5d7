<script lang="ts">
  import { isMapName, MAP_ENDINGS } from '../../../src-core/formats/map-name';
  import { MAX_TABLE_INCHES, MIN_TABLE_INCHES } from '../../../src-core/table/table';
  import { toUnits } from '../../../src-core/geometry/units';
  import type { RuleSet } from '../../../src-core/games/skedaddle/state/rule-set';
  import Choice from '../../ui/Choice.svelte';
  import { fileDrop } from '../../ui/file-drop';
  import FileButton from '../../ui/FileButton.svelte';
  import LengthField from '../../ui/LengthField.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import { chosenUnits } from '../../ui/units.svelte';
  import {
    type BattlePlan,
    chooseGround,
    chooseLayout,
    type GroundChoice,
    groundChoices,
    layoutOf,
    MAX_ANIMALS,
  } from '../../../src-core/campaign/battle-plan';
  import TablePreview from '../../features/layouts/TablePreview.svelte';

  const USUAL_SIZES = [
    { widthInches: 36, heightInches: 36 },
    { widthInches: 48, heightInches: 48 },
    { widthInches: 72, heightInches: 48 },
  ];
  const LENGTHS = [
    ['widthInches', 'Width'],
    ['heightInches', 'Depth'],
  ] as const;
  const HERDS = [
    ['horses', 'Horses'],
    ['snakes', 'Rattlesnakes'],
  ] as const;

  let { rules, plan = $bindable() }: { rules: RuleSet; plan: BattlePlan } = $props();
  let ownFile = $state.raw<File>();
  let isChoosing = $state(false);

  type Size = (typeof USUAL_SIZES)[number];
  const isSame = (first: Size, second: Size): boolean =>
    first.widthInches === second.widthInches && first.heightInches === second.heightInches;
  const nameOf = ({ widthInches, heightInches }: Size): string =>
    [widthInches, heightInches].map((inches) => Math.round(toUnits(inches, chosenUnits()))).join('×');
  const sizes = $derived.by(() => {
    const own = { widthInches: plan.layout.widthInches, heightInches: plan.layout.heightInches };
    return [own, ...USUAL_SIZES.filter((size) => !isSame(size, own))];
  });

  const ground: GroundChoice = $derived(plan.ground === 'open' ? 'open' : plan.layoutSource);

  function take(file: File): void {
    ownFile = file;
  }

  function isForThisTable({ name, type }: File): boolean {
    return (isMapName(name) || type.startsWith('image/')) && !document.querySelector('dialog[open]');
  }

  $effect(() => fileDrop(take, isForThisTable)(document.body));
</script>

<TablePreview layout={layoutOf(plan)} />
<div class="ground">
  <Choice
    label="Ground"
    options={groundChoices(plan)}
    value={ground}
    onpick={(choice) => chooseGround(plan, choice)}
  />
  <div class="sources">
    <FileButton accept={['image/*', ...MAP_ENDINGS].join()} onfile={take}>Photo or map…</FileButton>
    <button onclick={() => (isChoosing = true)}>Layouts…</button>
  </div>
</div>
{#if ownFile}
  {#await import('./OwnTable.svelte') then { default: OwnTable }}
    {#if ownFile}
      <OwnTable
        {rules}
        size={plan}
        file={ownFile}
        onpick={(layout) => chooseLayout(plan, layout, 'own')}
        onclose={() => (ownFile = undefined)}
      />
    {/if}
  {/await}
{/if}
{#if isChoosing}
  {#await import('../../features/layouts/LayoutsDialog.svelte') then { default: LayoutsDialog }}
    <LayoutsDialog onpick={(layout) => chooseLayout(plan, layout)} onclose={() => (isChoosing = false)} />
  {/await}
{/if}
<Choice
  label="Table size"
  options={sizes.map((size) => [size, nameOf(size)] as const)}
  value={sizes.find((size) => isSame(size, plan))}
  onpick={(size) => Object.assign(plan, size)}
/>
<div class="pairs">
  {#each LENGTHS as [key, label] (key)}
    <LengthField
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
  .ground {
    position: relative;
  }
  .ground :global(.segments:has(> :nth-child(3))) {
    flex-wrap: wrap;
  }
  .sources {
    display: flex;
    gap: 0.3rem;
    position: absolute;
    top: -0.4rem;
    right: 0;
  }
  .sources :global(button) {
    padding: 0.08rem 0.6rem;
    font-size: 0.85rem;
  }
  .pairs {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.6rem;
  }
</style>
