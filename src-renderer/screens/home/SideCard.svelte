<script lang="ts">
  import Save from '@lucide/svelte/icons/bookmark-plus';
  import Reset from '@lucide/svelte/icons/rotate-ccw';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { unpaidBattleOf } from '../../../src-core/campaign/aftermath';
  import { counted } from '../../../src-core/words';
  import { sumOf } from '../../../src-core/numbers';
  import type { Enlisted, Side } from '../../../src-core/games/skedaddle/state/battle-state';
  import type { RuleSet } from '../../../src-core/games/skedaddle/state/rule-set';
  import { MAX_NAME_LENGTH } from '../../../src-core/reading/names';
  import { characterOfType, mayJoin } from '../../../src-core/games/skedaddle/posse/recruiting';
  import { costCents, priceCents } from '../../../src-core/games/skedaddle/posse/prices';
  import { formatCents } from '../../../src-core/reading/money';
  import type { CampaignSession } from '../../services/campaign-session';
  import { app } from '../../services/app-state.svelte';
  import Choice from '../../ui/Choice.svelte';
  import SelectField from '../../ui/SelectField.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import { ALLEGIANCE_OPTIONS } from '../../features/characters/allegiances';
  import {
    MAX_POSSE_SIZE,
    type PosseSource,
    rosterOf,
    type SidePlan,
    warbandSide,
  } from '../../../src-core/campaign/battle-plan';
  import PosseMember from './PosseMember.svelte';
  import { repeatable } from '../../ui/stray-input';

  interface Props {
    rules: RuleSet;
    session: CampaignSession | undefined;
    side: SidePlan;
    label: string;
    posse: Enlisted[];
    colour: Side['colour'] | undefined;
    /** Its players and allies, in words. */
    company: string;
    onchange: (changes: Partial<SidePlan>) => void;
    onremove?: () => void;
    /** Who plays it. */
    children?: Snippet;
  }

  const { rules, session, side, label, posse, colour, company, onchange, onremove, children }: Props =
    $props();
  const { source } = $derived(side);
  const recruits = $derived(
    rules.characterTypes
      .filter((type) => mayJoin(side.allegiance, type))
      .map((type) => characterOfType(rules, type)),
  );
  const warbands = $derived(session?.state.warbands ?? []);
  const warband = $derived(warbands.find(({ id }) => source.kind === 'warband' && id === source.warbandId));
  /** Cards are dealt down the posse, so a gap moves everyone below it. */
  const cardsHaveMoved = $derived(
    posse.some(({ memberId }, index) => memberId !== warband?.members[index]?.id),
  );
  const unpaidBattle = $derived(session && warband && unpaidBattleOf(session.state, warband.id, app.battle));
  const totalCents = $derived(sumOf(posse, centsOf));

  function centsOf(character: Enlisted): number {
    const member = warband?.members.find(({ id }) => id === character.memberId);
    return costCents(rules, { ...character, costCents: member?.costCents });
  }

  // Going to the other kind of posse and back loses nothing.
  const setAside: Partial<Record<PosseSource['kind'], PosseSource>> = {};
  let ownBanner: Pick<SidePlan, 'name' | 'allegiance'> | undefined;

  function setSource(next: PosseSource): void {
    setAside[source.kind] = source;
    const leavesWarband = source.kind === 'warband' && next.kind !== 'warband';
    onchange({ ...(leavesWarband && ownBanner), source: next });
  }

  function setKind(kind: PosseSource['kind']): void {
    const size = rules.settings.usualPosseSize.value;
    setSource(
      setAside[kind] ?? (kind === 'drawn' ? { kind, size, redraws: 0 } : { kind: 'chosen', characters: [] }),
    );
  }

  function field(warbandId: string | undefined): void {
    if (!session || !warbandId) return;
    if (source.kind !== 'warband') ownBanner = { name: side.name, allegiance: side.allegiance };
    setAside[source.kind] = source;
    onchange(warbandSide(session.state, warbandId));
  }

  /** The side then rides as that warband, so that this battle counts in its story. */
  function saveAsWarband(): void {
    const ondone = (): void => {
      field(warbands.at(-1)?.id);
      app.confirm(`${side.name} is saved under Warbands.`);
    };
    session?.run({ area: 'warband', type: 'import', roster: rosterOf(side, posse) }, { ondone });
  }

  /** Any change by hand makes a drawn posse a chosen one. */
  function choose(characters: Enlisted[]): void {
    setSource(source.kind === 'warband' ? { ...source, characters } : { kind: 'chosen', characters });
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
    {#if warband}
      <button class="quiet" title="Drop the changes made for this battle" onclick={() => field(warband.id)}>
        <Reset /> <span class="wordy">Restore roster</span>
      </button>
    {:else if session}
      <button
        class="quiet"
        title="Save as a warband"
        disabled={posse.length === 0 || side.name.trim() === ''}
        onclick={saveAsWarband}
      >
        <Save /> <span class="wordy">Save as a warband</span>
      </button>
    {/if}
    {#if onremove}<button class="quiet" aria-label="Remove this side" onclick={onremove}><X /></button>{/if}
  </div>
  <div class="kinds">
    <SelectField
      label="Allegiance"
      options={ALLEGIANCE_OPTIONS}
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
      onpick={setKind}
    />
    {#if warbands.length > 0}
      <div class="saved">
        <SelectField
          label="Saved warband"
          options={warbands.map(({ id, name, members }) => [id, `${name} (${members.length})`] as const)}
          value={warband?.id}
          onpick={field}
        />
      </div>
    {/if}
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
      <button onclick={() => setSource({ ...source, redraws: source.redraws + 1 })} {@attach repeatable()}>
        <Shuffle /> Redraw
      </button>
    </div>
  {:else if source.kind === 'chosen' && posse.length < MAX_POSSE_SIZE}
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
    {#if unpaidBattle}
      <li class="absent soft">
        “{unpaidBattle}” is not paid out, so its injuries do not count yet. Its aftermath waits under
        Campaign.
      </li>
    {/if}
    {#if source.kind === 'warband'}
      {#each source.absent as { name, reason }, index (index)}
        <li class="absent soft"><s>{name}</s> is {reason}</li>
      {/each}
      {#if source.absent.length > 0 && cardsHaveMoved}
        <li class="absent soft">The playing cards move up, so an older printed roster will not match.</li>
      {/if}
    {/if}
    {#each posse as character, index (index)}
      <PosseMember
        {rules}
        {character}
        cents={centsOf(character)}
        onarm={(weapons) => choose(posse.with(index, { ...character, weapons }))}
        onremove={() => choose(posse.toSpliced(index, 1))}
      />
    {:else}
      <li class="soft">
        {warband ? 'Nobody here can ride.' : 'Nobody yet. Add a character from the list above.'}
      </li>
    {/each}
  </ul>
  <div class="row wrap foot">
    {@render children?.()}
    <p class="row spread">
      <span class={['soft truncate', { count: !company }]} title={company}>
        {company || counted(posse.length, 'character')}
      </span>
      <strong>{formatCents(totalCents)}</strong>
    </p>
  </div>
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
    text-overflow: ellipsis;
  }
  .kinds {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.4rem;
  }
  .kinds:has(.saved) {
    grid-template-columns: minmax(0, 2fr) auto minmax(0, 3fr);
  }
  .spread {
    justify-content: space-between;
  }
  .foot {
    gap: 0.2rem 0.4rem;
    margin-block: -0.2rem;
  }
  .foot:has(:global(.pace)) .count {
    visibility: hidden;
  }
  .foot p {
    flex: 1 1 4.5rem;
    min-width: 0;
  }
  ul {
    flex: 1;
    overflow: auto;
  }
  .absent {
    padding: 0.3rem 0.1rem;
    border-top: 1px solid var(--raised);
    overflow-wrap: anywhere;
  }
  @container (width < 24rem) {
    .kinds:has(.saved) {
      grid-template-columns: minmax(0, 1fr) auto;
    }
    .saved {
      grid-column: 1 / -1;
    }
    .wordy {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
      white-space: nowrap;
    }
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
