<script lang="ts">
  import Leave from '@lucide/svelte/icons/log-out';
  import type { SeatingChart } from '../../../../src-core/campaign/planned-seating';
  import type { PlayerCommand } from '../../../../src-core/games/skedaddle/by-hand/player-edits';
  import { alliancesOf } from '../../../../src-core/games/skedaddle/state/alliances';
  import { MOST_PLAYERS, type Side } from '../../../../src-core/games/skedaddle/state/battle-state';
  import { playersOf } from '../../../../src-core/games/skedaddle/state/players';
  import { MAX_NAME_LENGTH } from '../../../../src-core/reading/names';
  import { listed } from '../../../../src-core/words';
  import SelectField from '../../../ui/SelectField.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import { fairShare } from './fair-share';
  import SkillSelect from './SkillSelect.svelte';

  interface Props {
    chart: SeatingChart;
    side: SeatingChart['sides'][number];
    colour: Side['colour'] | undefined;
    /** The figures that are out of the fight. */
    lostIds: readonly string[];
    give: (command: PlayerCommand, ondone?: () => void) => void;
  }

  const { chart, side, colour, lostIds, give }: Props = $props();

  let name = $state('');
  let pickedIds = $state<string[]>([]);
  let leaverId = $state<string>();

  const players = $derived(playersOf(chart, side.id));
  const isFull = $derived((chart.players?.length ?? 0) >= MOST_PLAYERS);
  const picked = $derived(
    chart.figures.filter(({ id, sideId }) => sideId === side.id && pickedIds.includes(id)),
  );
  const otherGroups = $derived(
    alliancesOf(chart.sides)
      .map((group) => group.filter(({ id }) => id !== side.id))
      .filter((group) => group.length > 0),
  );
  const allyId = $derived(
    chart.sides.find(({ id, allianceId }) => id !== side.id && allianceId && allianceId === side.allianceId)
      ?.id,
  );

  function figuresOf(playerId: string): SeatingChart['figures'] {
    return chart.figures.filter((figure) => figure.playerId === playerId);
  }

  function change(command: PlayerCommand, ondone?: () => void): void {
    give(command, () => {
      pickedIds = [];
      leaverId = undefined;
      ondone?.();
    });
  }

  function add(event: SubmitEvent): void {
    event.preventDefault();
    if (name.trim() === '') return;
    const holdings = players.map(({ id }) =>
      figuresOf(id).flatMap((figure) => (lostIds.includes(figure.id) ? [] : figure.id)),
    );
    const figureIds = picked.length > 0 ? picked.map(({ id }) => id) : fairShare(holdings);
    change({ type: 'add-player', name, sideId: side.id, figureIds }, () => (name = ''));
  }

  function leave(playerId: string): void {
    if (players.length > 2 && figuresOf(playerId).length > 0) leaverId = playerId;
    else change({ type: 'remove-player', playerId });
  }

  function pick(id: string): void {
    pickedIds = pickedIds.includes(id) ? pickedIds.filter((other) => other !== id) : [...pickedIds, id];
  }
</script>

<section class="panel" aria-label={side.name} style:border-top-color="var(--side-{colour})">
  <header class="row">
    <h3 class="display grow truncate" style:color="var(--side-{colour}-text)">{side.name}</h3>
    {#if chart.sides.length > 2}
      <div class="allies">
        <SelectField
          label="Allies of {side.name}"
          hideLabel
          options={[
            [null, 'No allies'],
            ...otherGroups.map(
              (group) => [group[0]?.id, `With ${listed(group.map(({ name }) => name))}`] as const,
            ),
          ]}
          value={allyId ?? null}
          onpick={(id) => give({ type: 'set-alliance', sideId: side.id, allySideId: id ?? null })}
        />
      </div>
    {/if}
  </header>
  {#if players.length === 0}
    <SkillSelect
      seatName={side.name}
      skill={side.computer}
      onpick={(skill) => give({ type: 'set-computer', seatId: side.id, skill })}
    />
  {/if}
  <ul>
    {#each players as { id: playerId, name, computer } (playerId)}
      <li aria-label={name}>
        <div class="row">
          <div class="grow name">
            <TextField
              label="Player’s name"
              hideLabel
              value={name}
              maxLength={MAX_NAME_LENGTH}
              oncommit={(name) => give({ type: 'rename-player', playerId, name })}
            />
          </div>
          {#if picked.some((figure) => figure.playerId !== playerId)}
            <button
              class="primary take"
              aria-label="Give to {name}"
              onclick={() =>
                change({ type: 'assign-figures', playerId, figureIds: picked.map(({ id }) => id) })}
            >
              Give {picked.length} here
            </button>
          {:else}
            <SkillSelect
              seatName={name}
              skill={computer}
              onpick={(skill) => give({ type: 'set-computer', seatId: playerId, skill })}
            />
          {/if}
          <button
            class="quiet"
            aria-label="{name} leaves"
            title="{name} leaves"
            onclick={() => leave(playerId)}
          >
            <Leave />
          </button>
        </div>
        <div class="row wrap figures">
          {#if leaverId === playerId}
            {#each players.filter(({ id }) => id !== playerId) as heir (heir.id)}
              <button
                class="primary"
                onclick={() => change({ type: 'remove-player', playerId, heirId: heir.id })}
              >
                <span class="truncate">Pass all to {heir.name}</span>
              </button>
            {/each}
            <button onclick={() => (leaverId = undefined)}>Stay</button>
          {:else}
            {#each figuresOf(playerId) as figure (figure.id)}
              <button
                class={{ lost: lostIds.includes(figure.id) }}
                aria-pressed={pickedIds.includes(figure.id)}
                onclick={() => pick(figure.id)}
              >
                <span class="truncate">{figure.name}</span>
              </button>
            {:else}
              <span class="soft">No figures yet.</span>
            {/each}
          {/if}
        </div>
      </li>
    {/each}
  </ul>
  <form class="row" onsubmit={add}>
    <input
      class="grow"
      aria-label="New player for {side.name}"
      placeholder={isFull ? `${MOST_PLAYERS} players at most` : 'A player’s name'}
      disabled={isFull}
      maxlength={MAX_NAME_LENGTH}
      bind:value={name}
    />
    <button disabled={isFull || name.trim() === ''}>Add</button>
    {#if players.length > 1}
      <button type="button" onclick={() => change({ type: 'share-figures', sideId: side.id })}>
        Deal evenly
      </button>
    {/if}
  </form>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
    padding: 0.4rem 0.6rem 0.6rem;
    border-top-width: 0.35rem;
  }
  h3 {
    font-size: 1.1rem;
  }
  .allies {
    width: 11rem;
    font-size: 0.9rem;
  }
  ul {
    flex: 1;
  }
  li + li {
    margin-top: 0.4rem;
  }
  .name :global(input) {
    padding-block: 0.15rem;
    font-weight: 700;
  }
  .take {
    padding-block: 0.15rem;
  }
  .figures {
    gap: 0.2rem;
    margin-top: 0.2rem;
    font-size: 0.88rem;
  }
  .figures button {
    max-width: 100%;
    padding: 0.15rem 0.55rem;
    border-radius: 1em;
    font-weight: 500;
  }
  .lost {
    color: var(--text-soft);
    text-decoration: line-through;
  }
  form button {
    flex: none;
    padding-block: 0.35rem;
  }
</style>
