<script lang="ts">
  import { percent } from '../../../../src-core/words';
  import type { SpotReading } from '../../../../src-core/games/skedaddle/actions/dragging';
  import type { BattleCommand } from '../../../../src-core/games/skedaddle/commands';
  import type { Choice } from '../../../../src-core/games/skedaddle/figure-options';
  import { diceOf, oddsOfPassing, workingOf } from '../../../../src-core/games/skedaddle/rules/dice-test';
  import { COVER_WORDS } from '../../../../src-core/games/skedaddle/rules/sight-words';
  import type { HarmOdds } from '../../../../src-core/games/skedaddle/rules/wounds';
  import type { Battle } from '../../../../src-core/games/skedaddle/state/battle-state';
  import { figureOf } from '../../../../src-core/games/skedaddle/state/pieces';
  import { armAt } from '../../../../src-core/games/skedaddle/state/weapons';
  import { specialCardOf } from '../../../../src-core/games/skedaddle/turn/special-deck';
  import { moveInchesOf } from '../../../../src-core/games/skedaddle/actions/movement';
  import { showDistance, showLimit, showPhrase } from '../../../ui/units.svelte';
  import Chips from './Chips.svelte';
  import { cautionFor, type Draft, sameTarget, targetsOf } from './draft';

  interface Props {
    battle: Battle;
    draft: Draft;
    choice: Choice | undefined;
    spot: SpotReading | undefined;
    /** What the rules object to can still be sent, to be allowed anyway. */
    mayOverrule: boolean;
    onchange: (draft: Draft | null) => void;
    onsend: (command: BattleCommand) => void;
  }

  const { battle, draft, choice, spot, mayOverrule, onchange, onsend }: Props = $props();

  const BANDS = [
    ['point-blank', 'Point blank'],
    ['short', 'Short'],
    ['long', 'Long'],
  ] as const;
  const COVERS = [
    ['none', 'No cover'],
    ['soft', 'Soft cover'],
    ['hard', 'Hard cover'],
  ] as const;
  const VERBS: Partial<Record<BattleCommand['type'], string>> = {
    shoot: 'Fire',
    throw: 'Throw',
    place: 'Place here',
    draw: 'Turn the card',
    'trade-for-special': 'Trade',
    'play-special': 'Play',
  };

  const { option, picked } = $derived(draft);
  const targets = $derived(targetsOf(draft));
  const weapons = $derived(
    draft.candidates.filter((other) => picked && other.weapon && sameTarget(picked, other)),
  );
  const caution = $derived(cautionFor(battle, option));
  const card = $derived(option.cardId === undefined ? undefined : specialCardOf(battle.rules, option.cardId));
  const shot = $derived(choice?.command.type === 'shoot' ? choice.command : undefined);
  const verb = $derived(VERBS[option.type] ?? (option.atSpot ? 'Move here' : option.name));
  const byTape = $derived(option.type === 'move' && !choice ? option.candidates()[0] : undefined);

  /** With no map, the players need these to read the tape. */
  const reach = $derived.by(() => {
    if (battle.mapped || !option.figureId) return null;
    const figure = figureOf(battle, option.figureId);
    if (option.type === 'charge') return `Reaches ${showLimit(moveInchesOf(battle, figure))}`;
    const slot = shot?.slot ?? option.slot;
    if (slot === undefined) return null;
    const { shortRangeInches: short, longRangeInches: long } = armAt(battle.rules, figure, slot).weapon;
    return shot ? `Short to ${showLimit(short)}, long to ${showLimit(long)}` : `Up to ${showLimit(long)}`;
  });

  function gistOf({ inches, odds, cover, objection }: Choice): string {
    // Only a range puts lengths into an objection.
    const fault = cover === 'blocked' ? 'no sight' : Array.isArray(objection) ? 'too far' : 'not now';
    const verdict = objection === null ? odds && percent(odds.hit) : fault;
    return [inches !== undefined && showDistance(inches), verdict].filter(Boolean).join(' · ');
  }

  function harmWords({ wound, kill }: HarmOdds): string {
    return `${percent(wound)} to wound${kill > 0 ? ` · ${percent(kill)} to kill` : ''}`;
  }
</script>

<div class="body">
  <header class="row">
    <h2 class="truncate">
      {option.name}{weapons.length === 1 && choice?.pieceId ? ` · ${choice.weapon}` : ''}
    </h2>
    <p class="soft grow truncate">{reach ?? (choice?.cover ? COVER_WORDS[choice.cover] : '')}</p>
  </header>
  {#if caution}<p>{caution}</p>{/if}
  {#if card?.text}<p class="soft">{card.text}</p>{/if}
  {#if option.atSpot}
    <div class="row spot">
      <div class="grow" role="status">
        {#if spot}
          <strong class={{ bad: !spot.allowed }}>{spot.label}</strong>
          {#each spot.warnings ?? [] as warning (warning)}<p class="bad">{warning}</p>{/each}
          {#if spot.notes?.length}<p class="soft">{spot.notes.join(' · ')}</p>{/if}
        {:else}
          <p class="soft">Tap a spot on the table. Tap again, or drag it, to change it.</p>
        {/if}
      </div>
      {#if spot?.onRoof !== undefined}
        <button aria-pressed={spot.onRoof} onclick={() => onchange({ ...draft, roof: !spot.onRoof })}>
          Roof
        </button>
      {/if}
    </div>
  {:else if targets.length > 1 || targets[0]?.pieceId}
    <div
      class={['targets', { strip: battle.mapped && option.type !== 'draw' }]}
      role="group"
      aria-label="Targets"
    >
      {#each targets as target (target)}
        {const isPicked = $derived(picked !== undefined && sameTarget(picked, target))}
        <button
          class={{ dim: target.objection !== null && !isPicked }}
          aria-pressed={isPicked}
          onclick={() => onchange({ ...draft, picked: target, reading: undefined })}
          {@attach (button) =>
            void (isPicked && button.scrollIntoView({ block: 'nearest', inline: 'nearest' }))}
        >
          <span class="truncate">{target.label}</span>
          <small>{gistOf(isPicked && choice ? choice : target)}</small>
        </button>
      {/each}
    </div>
  {:else if targets.length === 0}
    <p class="soft">There is nobody to choose.</p>
  {/if}
  {#if weapons.length > 1}
    <Chips
      label="Weapon"
      chips={weapons.map((way) => [way, way.weapon ?? ''] as const)}
      value={picked}
      onpick={(way) => onchange({ ...draft, picked: way })}
    />
  {/if}
  {#if shot && !battle.mapped}
    <Chips
      label="Range"
      chips={BANDS}
      value={choice?.band}
      onpick={(band) => onchange({ ...draft, reading: { ...draft.reading, band } })}
    />
    <Chips
      label="Cover"
      chips={COVERS}
      value={choice?.cover}
      onpick={(cover) => onchange({ ...draft, reading: { ...draft.reading, cover } })}
    />
  {/if}
  {#if choice?.objection && !option.atSpot}
    <p class="bad" role="status">{showPhrase(choice.objection)}</p>
  {:else if choice?.test && !option.atSpot}
    <div class={{ working: shot && !battle.mapped }} role="status">
      <p class="soft">{choice.test.what} {workingOf(choice.test)} → <b>{diceOf(choice.test)}</b></p>
      {#if choice.odds}
        <p>
          <strong class="odds">{percent(choice.odds.hit)} to {choice.risk ? 'win' : 'hit'}</strong> · {harmWords(
            choice.odds,
          )}
        </p>
      {:else}
        <p><strong class="odds">{percent(oddsOfPassing(choice.test))} to pass</strong></p>
      {/if}
      {#if choice.risk}<p class="soft">
          {choice.label}: {percent(choice.risk.hit)} to win · {harmWords(choice.risk)}
        </p>{/if}
    </div>
  {/if}
</div>
<div class="ends">
  <button onclick={() => onchange(null)}>Back</button>
  {#if byTape}
    <button onclick={() => onsend(byTape.command)}>{byTape.label}</button>
  {:else}
    <button
      class="primary"
      disabled={!choice || (choice.objection !== null && !mayOverrule)}
      onclick={() => choice && onsend(choice.command)}
    >
      <span class="truncate">
        {verb}{option.atSpot && choice?.test ? ` · ${percent(oddsOfPassing(choice.test))} on target` : ''}
      </span>
    </button>
  {/if}
</div>

<style>
  header p {
    text-align: right;
    font-size: 0.9rem;
  }
  [role='status'] {
    font-size: 0.92rem;
  }
  /* Fixed, so that the table does not shift under the finger. */
  .spot {
    align-items: start;
    height: 3.7rem;
    overflow-y: auto;
  }
  .targets {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.3rem;
  }
  .strip {
    grid-template-columns: none;
    grid-auto-flow: column;
    grid-auto-columns: minmax(6.3rem, 1fr);
    overflow-x: auto;
  }
  .targets button {
    flex-direction: column;
    gap: 0;
    padding: 0.25rem 0.4rem;
  }
  .targets span {
    max-width: 100%;
  }
  small {
    font-weight: 400;
    white-space: nowrap;
  }
  /* Room for a second line, so that the range and cover stay under the thumb. */
  .working {
    display: grid;
    align-content: end;
    min-height: 3.6rem;
  }
  b {
    white-space: nowrap;
  }
  .odds {
    color: var(--accent-text);
  }
  .bad {
    color: var(--bad);
  }
</style>
