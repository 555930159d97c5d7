<script lang="ts">
  import type { Figure } from '../../../../src-core/games/skedaddle/state/battle-state';
  import type { FigureChanges } from '../../../../src-core/games/skedaddle/by-hand/figure-edits';
  import { isSameTrait } from '../../../../src-core/games/skedaddle/posse/trait-levels';
  import { opponentsOf } from '../../../../src-core/games/skedaddle/rules/melees';
  import { enemiesOf, looseHorses, nameOf } from '../../../../src-core/games/skedaddle/state/pieces';
  import { STAT_NAMES, STATS } from '../../../../src-core/games/skedaddle/state/character';
  import { MAX_NAME_LENGTH } from '../../../../src-core/reading/names';
  import LengthField from '../../../ui/LengthField.svelte';
  import RemovableTag from '../../../ui/RemovableTag.svelte';
  import SelectField from '../../../ui/SelectField.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import type { SessionProps } from './dialog-props';
  import PlayingCardField from './PlayingCardField.svelte';

  const { session, figure }: SessionProps & { figure: Figure } = $props();
  const battle = $derived(session.state);
  const dice = $derived(
    [...new Set([...battle.rules.settings.dieLadder.value, ...Object.values(figure.stats)])].sort(
      (first, second) => first - second,
    ),
  );
  const opponentIds = $derived(opponentsOf(battle, figure).map(({ id }) => id));
  const horseIds = $derived([
    ...(figure.horseId ? [figure.horseId] : []),
    ...looseHorses(battle).map(({ id }) => id),
  ]);
  const traitNames = $derived(
    [
      ...new Set([
        ...battle.rules.traits.map(({ name }) => name),
        ...battle.rules.characterTypes.flatMap(({ traits }) => traits),
      ]),
    ].sort(),
  );

  function edit(changes: FigureChanges): void {
    session.run({ type: 'edit-figure', figureId: figure.id, changes });
  }

  function setOpponents(ids: string[]): void {
    session.run({ type: 'set-opponents', figureId: figure.id, opponentIds: ids });
  }
</script>

<div class="profile">
  <div class="double">
    <TextField
      label="Name"
      value={figure.name}
      maxLength={MAX_NAME_LENGTH}
      oncommit={(name) => edit({ name })}
    />
  </div>
  <div class="double">
    <SelectField
      label="Side"
      options={battle.sides.map(({ id, name }) => [id, name] as const)}
      value={figure.sideId}
      onpick={(sideId) => edit({ sideId })}
    />
  </div>
  <PlayingCardField {session} {figure} label="Playing card" />
  <SelectField
    label="Mount"
    options={[[null, 'On foot'], ...horseIds.map((id) => [id, nameOf(battle, id)] as const)]}
    value={figure.horseId}
    onpick={(horseId) => session.run({ type: 'set-mount', figureId: figure.id, horseId })}
  />

  {#each STATS as stat (stat)}
    <SelectField
      label={STAT_NAMES[stat]}
      options={dice.map((sides) => [sides, `D${sides}`] as const)}
      value={figure.stats[stat]}
      onpick={(sides) => edit({ stats: { ...figure.stats, [stat]: sides } })}
    />
  {/each}
  <LengthField
    label="Move"
    value={figure.moveInches}
    min={0}
    max={100}
    oncommit={(moveInches) => edit({ moveInches })}
  />
  <LengthField
    label="Base"
    value={figure.baseInches}
    min={0.1}
    max={12}
    oncommit={(baseInches) => edit({ baseInches })}
  />

  <div class="double">
    <TextField
      label="Traits, with commas between"
      value={figure.traits.join(', ')}
      oncommit={(text) => edit({ traits: text.split(/\s*[,;]\s*/).filter(Boolean) })}
    />
  </div>
  <SelectField
    label="Add a trait"
    hideLabel
    options={traitNames.filter((name) => !figure.traits.includes(name)).map((name) => [name, name] as const)}
    onpick={(name) =>
      edit({ traits: [...figure.traits.filter((held) => !isSameTrait(battle.rules, held, name)), name] })}
  />
  <div class="field double">
    <span>In close combat with</span>
    <div class="row wrap opponents">
      {#each opponentIds as id (id)}
        <RemovableTag
          name={nameOf(battle, id)}
          owner="close combat"
          onremove={() => setOpponents(opponentIds.filter((other) => other !== id))}
        />
      {:else}
        Nobody
      {/each}
    </div>
  </div>
  <SelectField
    label="Add a foe"
    hideLabel
    options={enemiesOf(battle, figure)
      .filter(({ id }) => !opponentIds.includes(id))
      .map(({ id, name }) => [id, name] as const)}
    onpick={(id) => setOpponents([...opponentIds, id])}
  />
</div>

<style>
  .profile {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: 0.6rem;
    align-items: end;
  }
  .double {
    grid-column: span 2;
  }
  .opponents {
    gap: 0.25rem;
    min-height: 2.1rem;
  }
</style>
