<script lang="ts">
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import X from '@lucide/svelte/icons/x';
  import { counted } from '../../src-core/engine/words';
  import type { Side } from '../../src-core/skedaddle/battle-state';
  import type { RuleSet } from '../../src-core/skedaddle/rule-set';
  import {
    ALLEGIANCE_NAMES,
    ALLEGIANCES,
    type Character,
    MAX_NAME_LENGTH,
  } from '../../src-core/warband/character';
  import { characterOfType, mayJoin } from '../../src-core/warband/posse';
  import { formatCents, priceCents } from '../../src-core/warband/prices';
  import Choice from '../ui/Choice.svelte';
  import SelectField from '../ui/SelectField.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import { MAX_POSSE_SIZE, type PosseSource, type SidePlan } from './battle-plan';
  import PosseMember from './PosseMember.svelte';

  interface Props {
    rules: RuleSet;
    side: SidePlan;
    label: string;
    posse: Character[];
    colour: Side['colour'] | undefined;
    onchange: (changes: Partial<SidePlan>) => void;
    onremove?: () => void;
  }

  const { rules, side, label, posse, colour, onchange, onremove }: Props = $props();
  const { source } = $derived(side);
  const recruits = $derived(
    rules.characterTypes
      .filter((type) => mayJoin(side.allegiance, type))
      .map((type) => characterOfType(rules, type)),
  );
  const totalCents = $derived(posse.reduce((cents, character) => cents + priceCents(rules, character), 0));

  // Going to the other kind of posse and back loses nothing.
  const setAside: Partial<Record<PosseSource['kind'], PosseSource>> = {};

  function setSource(next: PosseSource): void {
    setAside[source.kind] = source;
    onchange({ source: next });
  }

  /** Any change by hand makes a drawn posse a chosen one. */
  function choose(characters: Character[]): void {
    setSource({ kind: 'chosen', characters });
  }
</script>

<section class="panel" aria-label={label} style:border-top-color="var(--side-{colour})">
  <div class="row">
    <input
      class="grow display"
      aria-label="Side name"
      style:color="var(--side-{colour}-text)"
      maxlength={MAX_NAME_LENGTH}
      bind:value={() => side.name, (name) => onchange({ name })}
    />
    {#if onremove}<button class="quiet" aria-label="Remove this side" onclick={onremove}><X /></button>{/if}
  </div>
  <div class="kinds">
    <SelectField
      label="Allegiance"
      options={ALLEGIANCES.map((allegiance) => [allegiance, ALLEGIANCE_NAMES[allegiance]] as const)}
      value={side.allegiance}
      onpick={(allegiance) => onchange({ allegiance })}
    />
    <Choice
      label="Posse"
      options={[
        ['drawn', 'Drawn'],
        ['chosen', 'Chosen'],
      ] as const}
      value={source.kind}
      onpick={(kind) => setSource(setAside[kind] ?? { kind: 'chosen', characters: [] })}
    />
  </div>
  {#if source.kind === 'drawn'}
    <div class="row spread">
      <Stepper
        label="characters"
        value={source.size}
        min={1}
        max={MAX_POSSE_SIZE}
        onstep={(size) => setSource({ ...source, size })}
      />
      <button onclick={() => setSource({ ...source, redraws: source.redraws + 1 })}>
        <Shuffle /> Redraw
      </button>
    </div>
  {:else if posse.length < MAX_POSSE_SIZE}
    <SelectField
      label="Add a character"
      hideLabel
      options={recruits.map(
        (recruit) => [recruit, `${recruit.name}, ${formatCents(priceCents(rules, recruit))}`] as const,
      )}
      onpick={(recruit) => choose([...posse, recruit])}
    />
  {/if}
  <ul>
    {#each posse as character, index (index)}
      <PosseMember
        {rules}
        {character}
        onarm={(weapons) => choose(posse.with(index, { ...character, weapons }))}
        onremove={() => choose(posse.toSpliced(index, 1))}
      />
    {:else}
      <li class="soft">Nobody yet. Add a character from the list above.</li>
    {/each}
  </ul>
  <p class="row spread">
    <span class="soft">{counted(posse.length, 'character')}</span>
    <strong>{formatCents(totalCents)}</strong>
  </p>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.45rem;
    padding: 0.6rem;
    border-top-width: 0.35rem;
    container-type: inline-size;
  }
  input {
    padding-block: 0.15rem;
    font-size: 1.15rem;
  }
  .kinds {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.4rem;
  }
  .spread {
    justify-content: space-between;
  }
  ul {
    flex: 1;
    overflow: auto;
  }
  @container (width < 16rem) {
    .kinds {
      font-size: 0.85rem;
    }
    .kinds :global(button) {
      padding-inline: 0.35rem;
    }
  }
</style>
