<script lang="ts">
  import { EDGES } from '../../../src-core/games/skedaddle/state/battle-state';
  import type { Deployment } from '../../../src-core/games/skedaddle/turn/deployment';
  import Choice from '../../ui/Choice.svelte';
  import SelectField from '../../ui/SelectField.svelte';

  interface Props {
    sides: readonly { id: string; name: string }[];
    deployment: Deployment;
  }

  const KINDS = [
    ['edges', 'Edges'],
    ['buildings', 'Buildings'],
    ['raiders', 'Raiders'],
  ] as const;

  let { sides, deployment = $bindable() }: Props = $props();
</script>

<Choice
  label="Deployment"
  options={KINDS}
  value={deployment.kind}
  onpick={(kind) => (deployment = kind === 'raiders' ? { kind, sideId: sides[1]?.id ?? '' } : { kind })}
/>
{#if deployment.kind === 'raiders'}
  {const raid = $derived(deployment)}
  <div class="raid">
    <SelectField
      label="Raiding side"
      options={sides.map(({ id, name }) => [id, name] as const)}
      value={raid.sideId}
      onpick={(sideId) => (deployment = { ...raid, sideId })}
    />
    <SelectField
      label="Secret edge"
      options={[[undefined, 'Random'], ...EDGES.map((edge) => [edge, `The ${edge}`] as const)]}
      value={raid.edge}
      onpick={(edge) => (deployment = { ...raid, edge })}
    />
  </div>
{:else if deployment.kind === 'buildings'}
  <p class="soft">Each character rolls for a numbered building.</p>
{:else}
  <p class="soft">Each posse lines up along its own edge.</p>
{/if}

<style>
  .raid {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.6rem;
  }
  p {
    font-size: 0.9rem;
  }
</style>
