<script lang="ts">
  import type { BattleCommand } from '../../../../src-core/games/skedaddle/commands';
  import { ALLEGIANCE_NAMES, STAT_NAMES, STATS } from '../../../../src-core/games/skedaddle/state/character';
  import { MAX_NAME_LENGTH } from '../../../../src-core/reading/names';
  import { characterOfType, mayJoin } from '../../../../src-core/games/skedaddle/posse/recruiting';
  import { playersOf } from '../../../../src-core/games/skedaddle/state/players';
  import Choice from '../../../ui/Choice.svelte';
  import SelectField from '../../../ui/SelectField.svelte';
  import TraitNames from '../../../features/characters/TraitNames.svelte';
  import BattleDialog from './BattleDialog.svelte';
  import type { DialogProps } from './dialog-props';

  const { session, onclose }: DialogProps = $props();
  const { rules, sides } = $derived(session.state);
  let sideIndex = $state(0);
  let typeId = $state<string>();
  let playerId = $state<string>();
  let name = $state('');

  const side = $derived(sides[sideIndex]);
  const players = $derived(playersOf(session.state, side?.id ?? ''));
  const fitting = $derived(rules.characterTypes.filter((type) => side && mayJoin(side.allegiance, type)));
  const types = $derived([...new Set([...fitting, ...rules.characterTypes])]);
  const type = $derived(types.find(({ id }) => id === typeId) ?? types[0]);

  function add(command: BattleCommand): void {
    session.run(command, { ondone: onclose });
  }

  function addCharacter(event: SubmitEvent): void {
    event.preventDefault();
    if (!side || !type) return;
    const character = { ...characterOfType(rules, type), name: name.trim() || type.name };
    add({ type: 'add-figure', sideId: side.id, playerId, character });
  }
</script>

<BattleDialog {session} {onclose} title="Add to the battle" widthRem={sides.length > 4 ? 46 : 38}>
  <form class="stack" onsubmit={addCharacter}>
    <Choice
      label="A late arrival joins"
      options={sides.map(({ name }, index) => [index, name] as const)}
      value={sideIndex}
      onpick={(index) => ([sideIndex, playerId] = [index, undefined])}
    />
    {#if players.length > 1}
      <SelectField
        label="Played by"
        options={[
          [undefined, 'Whoever has fewest figures'],
          ...players.map(({ id, name }) => [id, name] as const),
        ]}
        value={playerId}
        onpick={(id) => (playerId = id)}
      />
    {/if}
    <div class="pair">
      <SelectField
        label="Character type"
        options={types.map(
          ({ id, name, allegiance }) => [id, `${name} (${ALLEGIANCE_NAMES[allegiance]})`] as const,
        )}
        value={type?.id}
        onpick={(id) => (typeId = id)}
      />
      <label class="field">
        <span>Name (optional)</span>
        <input bind:value={name} maxlength={MAX_NAME_LENGTH} placeholder={type?.name} />
      </label>
    </div>
    {#if type}
      <p class="soft">
        {STATS.map((stat) => `${STAT_NAMES[stat]} D${type.stats[stat]}`).join(' · ')}<br />
        {#if type.traits.length > 0}<TraitNames rules={session.state.rules} traits={type.traits} /> ·{/if}
        {type.weapons.join(' · ') || 'Unarmed'}
      </p>
    {/if}
    <button class="primary">Add character</button>
  </form>
  <p class="soft">
    A character arrives at the side’s edge, with cards shuffled into this turn’s deck. An animal turns up
    mid-table.
  </p>
  <div class="pair">
    <button onclick={() => add({ type: 'add-animal', kind: 'horse' })}>Add a horse</button>
    <button onclick={() => add({ type: 'add-animal', kind: 'snake' })}>Add a rattlesnake</button>
  </div>
</BattleDialog>

<style>
  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.6rem;
  }
</style>
