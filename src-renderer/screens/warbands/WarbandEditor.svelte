<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Printer from '@lucide/svelte/icons/printer';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import Swords from '@lucide/svelte/icons/swords';
  import Warning from '@lucide/svelte/icons/triangle-alert';
  import type { Campaign } from '../../../src-core/campaign/campaign-state';
  import { withoutDead } from '../../../src-core/campaign/members';
  import type { WarbandOrder } from '../../../src-core/campaign/warband-commands';
  import { counted } from '../../../src-core/words';
  import { ALLEGIANCE_NAMES } from '../../../src-core/games/skedaddle/state/character';
  import { MAX_NAME_LENGTH } from '../../../src-core/reading/names';
  import { characterOfType, mayJoin } from '../../../src-core/games/skedaddle/posse/recruiting';
  import { priceCents } from '../../../src-core/games/skedaddle/posse/prices';
  import { formatCents } from '../../../src-core/reading/money';
  import type { Member, Warband } from '../../../src-core/games/skedaddle/state/warband';
  import { characterWarnings, warbandWarnings } from '../../../src-core/games/skedaddle/posse/warnings';
  import MoneyField from '../../ui/MoneyField.svelte';
  import SelectField from '../../ui/SelectField.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { ALLEGIANCE_OPTIONS } from '../../features/characters/allegiances';
  import CostMeter from './CostMeter.svelte';
  import ItemButtons from './ItemButtons.svelte';
  import MemberEditor from './MemberEditor.svelte';
  import MemberRow from './MemberRow.svelte';
  import { offerToRename } from './offer-to-rename';
  import RosterList from './RosterList.svelte';
  import { Selection } from '../../ui/selection.svelte';
  import { navigation } from '../../services/navigation.svelte';

  interface Props {
    campaign: Campaign;
    warband: Warband;
    onorder: (order: WarbandOrder) => void;
    onexport: () => void;
  }

  const { campaign, warband, onorder, onexport }: Props = $props();

  const { rules, chronicle } = $derived(campaign);
  const { members, allegiance } = $derived(warband);
  const selection = new Selection(() => warband.members);
  const member = $derived(selection.item);
  const living = $derived(withoutDead(campaign, warband));
  const warnings = $derived(warbandWarnings(rules, living));
  const drawCount = $derived(Math.max(1, rules.settings.usualPosseSize.value - living.members.length));

  /** The other side's types come last, and say whose they are. */
  const recruits = $derived(
    rules.characterTypes
      .toSorted((first, second) => Number(mayJoin(allegiance, second)) - Number(mayJoin(allegiance, first)))
      .map((type) => {
        const price = formatCents(priceCents(rules, characterOfType(rules, type)));
        const side = mayJoin(allegiance, type) ? '' : ` (${ALLEGIANCE_NAMES[type.allegiance]})`;
        return [type.name, `${type.name}, ${price}${side}`] as const;
      }),
  );

  function order(given: WarbandOrder): void {
    selection.follow(() => onorder(given));
  }

  function recruit(typeName: string | null): void {
    order({ type: 'add-member', typeName });
    if (typeName === null) void offerToRename('Character');
  }

  const duplicate = ({ id }: Member): void => order({ type: 'duplicate-member', memberId: id });
  const remove = ({ id }: Member): void => order({ type: 'delete-member', memberId: id });
</script>

<section class="roster" aria-label="Warband">
  <header class="row">
    <div class="grow name">
      <TextField
        label="Warband name"
        value={warband.name}
        maxLength={MAX_NAME_LENGTH}
        oncommit={(name) => order({ type: 'edit', changes: { name } })}
      />
    </div>
    <ItemButtons
      name={warband.name}
      onduplicate={() => onorder({ type: 'duplicate' })}
      ondelete={() => onorder({ type: 'delete' })}
    />
    <button disabled={members.length === 0} onclick={onexport}><Printer /> Export…</button>
    <button
      class="primary"
      disabled={members.length === 0}
      onclick={() =>
        navigation.go({ screen: 'home', request: { kind: 'warbands', warbandIds: [warband.id] } })}
    >
      <Swords /> To battle
    </button>
  </header>
  <div class="terms">
    <SelectField
      label="Warband side"
      options={ALLEGIANCE_OPTIONS}
      value={allegiance}
      onpick={(picked) => order({ type: 'edit', changes: { allegiance: picked } })}
    />
    <MoneyField
      label="Budget"
      cents={warband.budgetCents}
      placeholder="None"
      oncommit={(budgetCents) => order({ type: 'edit', changes: { budgetCents } })}
    />
    <CostMeter {rules} warband={living} />
  </div>
  <div class="row">
    <div class="grow">
      <SelectField
        label="Add a character"
        hideLabel
        options={[[null, 'From scratch'], ...recruits]}
        onpick={recruit}
      />
    </div>
    <button onclick={() => order({ type: 'draw-members', count: drawCount })}>
      <Shuffle /> Draw {counted(drawCount, 'character')}
    </button>
    <button
      title="Deal everyone new weapons from the gear deck"
      disabled={members.length === 0}
      onclick={() => order({ type: 'draw-gear' })}
    >
      <Dices /> Redraw all gear
    </button>
  </div>
  {#if members.length > 0}
    <RosterList
      label="Characters"
      items={members}
      selectedId={member?.id}
      onselect={({ id }) => selection.select(id)}
      onmove={({ id }, toIndex) => order({ type: 'move-member', memberId: id, toIndex })}
      onduplicate={duplicate}
      ondelete={remove}
    >
      {#snippet row(item)}
        <MemberRow
          {rules}
          member={item}
          career={chronicle.careers[item.id]}
          hasWarnings={characterWarnings(rules, allegiance, item).length > 0}
        />
      {/snippet}
    </RosterList>
  {:else}
    <div class="nobody">
      <p class="display">Nobody has signed on</p>
      <p class="soft">Add a character by type or from scratch, or let the cards choose.</p>
    </div>
  {/if}
  {#if warnings.length > 0}
    <div class="warnings row" role="status" aria-label="Warnings">
      <Warning />
      <p>{warnings.join(' ')} <span class="soft">It can still take the field.</span></p>
    </div>
  {:else if members.length > 1}
    <p class="soft keys">
      Drag or <kbd>Alt</kbd> <kbd>↑</kbd> <kbd>↓</kbd> to reorder · <kbd>Ctrl</kbd> <kbd>D</kbd> duplicates ·
      <kbd>Delete</kbd> removes
    </p>
  {/if}
</section>

{#if member}
  {#key member.id}
    <MemberEditor {rules} {member} career={chronicle.careers[member.id]} onorder={order}>
      <ItemButtons name={member.name} onduplicate={() => duplicate(member)} ondelete={() => remove(member)} />
    </MemberEditor>
  {/key}
{/if}

<style>
  .roster {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
    padding: 0.6rem 0.9rem;
  }
  .roster:last-child {
    grid-column: 2 / -1;
  }
  header {
    gap: 0.35rem;
  }
  .name :global(span) {
    position: absolute;
    clip-path: inset(50%);
  }
  .name :global(input) {
    margin-left: -0.35rem;
    padding: 0.1rem 0.3rem;
    color: var(--accent-text);
    font: 1.5rem var(--font-display);
    text-overflow: ellipsis;
  }
  .name :global(input:not(:hover, :focus)) {
    border-color: transparent;
    background: none;
  }
  .terms {
    display: grid;
    grid-template-columns: 7rem 7rem minmax(0, 1fr);
    gap: 0.6rem;
    align-items: end;
  }
  .nobody {
    display: grid;
    flex: 1;
    place-content: center;
    border: 1px dashed var(--line);
    border-radius: 0.75rem;
    text-align: center;
  }
  .nobody .display {
    font-size: 1.5rem;
  }
  .warnings {
    padding: 0.4rem 0.7rem;
    border-radius: var(--radius);
    background: var(--bad-wash);
  }
  .warnings p {
    max-height: 3.9em;
    overflow: auto;
    overflow-wrap: anywhere;
  }
  .keys {
    font-size: 0.85rem;
    text-align: center;
  }
</style>
