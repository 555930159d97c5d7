<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Career } from '../../../src-core/campaign/chronicle';
  import type { MemberChanges, MemberCommand } from '../../../src-core/campaign/member-commands';
  import type { RuleSet } from '../../../src-core/games/skedaddle/state/rule-set';
  import { STAT_NAMES, STATS } from '../../../src-core/games/skedaddle/state/character';
  import { MAX_NAME_LENGTH } from '../../../src-core/reading/names';
  import { priceCents } from '../../../src-core/games/skedaddle/posse/prices';
  import { formatCents } from '../../../src-core/reading/money';
  import type { Member } from '../../../src-core/games/skedaddle/state/warband';
  import MoneyField from '../../ui/MoneyField.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import SelectField from '../../ui/SelectField.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { ALLEGIANCE_OPTIONS, allegianceColour } from '../../features/characters/allegiances';
  import CareerNote from './CareerNote.svelte';
  import MemberTraits from '../../features/characters/MemberTraits.svelte';
  import MemberWeapons from '../../features/characters/MemberWeapons.svelte';
  import PortraitPicker from './PortraitPicker.svelte';

  interface Props {
    rules: RuleSet;
    member: Member;
    career: Career | undefined;
    onorder: (command: MemberCommand) => void;
    /** Buttons for the heading. */
    children: Snippet;
  }

  const { rules, member, career, onorder, children }: Props = $props();

  // Fixed at the start: a picture may finish loading after another character has been opened.
  // svelte-ignore state_referenced_locally
  const memberId = member.id;

  function edit(changes: MemberChanges): void {
    onorder({ type: 'edit-member', memberId, changes });
  }

  /** The ladder, and a die off it that came with an import. */
  function diceWith(held: number): { value: number; name: string }[] {
    return [...new Set([...rules.settings.dieLadder.value, held])]
      .sort((first, second) => first - second)
      .map((value) => ({ value, name: `D${value}` }));
  }
</script>

<section aria-label="Character">
  <header class="row">
    <h2 class="eyebrow grow">Character</h2>
    {@render children()}
  </header>
  <div class="identity" style:border-color={allegianceColour(member.allegiance)}>
    <PortraitPicker name={member.name} picture={member.portrait} onpick={(portrait) => edit({ portrait })} />
    <div class="name">
      <TextField
        label="Name"
        value={member.name}
        maxLength={MAX_NAME_LENGTH}
        oncommit={(name) => edit({ name })}
      />
    </div>
    <TextField
      label="Type"
      value={member.type}
      maxLength={MAX_NAME_LENGTH}
      oncommit={(type) => edit({ type })}
    />
    <SelectField
      label="Side"
      options={ALLEGIANCE_OPTIONS}
      value={member.allegiance}
      onpick={(allegiance) => edit({ allegiance })}
    />
  </div>
  {#if career}<CareerNote {career} />{/if}
  <div class="stats">
    {#each STATS as stat (stat)}
      <div class="field">
        <span>{STAT_NAMES[stat]}</span>
        <Segmented
          label={STAT_NAMES[stat]}
          options={diceWith(member.stats[stat])}
          value={member.stats[stat]}
          onchange={(sides) => edit({ stats: { ...member.stats, [stat]: sides } })}
        />
      </div>
    {/each}
  </div>
  <MemberTraits {rules} traits={member.traits} onchange={(traits) => edit({ traits })} />
  <MemberWeapons
    {rules}
    weapons={member.weapons}
    onchange={(weapons) => edit({ weapons })}
    ondraw={() => onorder({ type: 'draw-gear', memberId })}
  />
  <div class="figures">
    <NumberField
      label="Move (inches)"
      value={member.moveInches}
      min={0}
      max={100}
      oncommit={(moveInches) => edit({ moveInches })}
    />
    <NumberField
      label="Base (inches)"
      value={member.baseInches}
      min={0.1}
      max={12}
      oncommit={(baseInches) => edit({ baseInches })}
    />
    <MoneyField
      label="Own price"
      cents={member.costCents}
      placeholder={formatCents(priceCents(rules, member))}
      oncommit={(costCents) => edit({ costCents })}
    />
  </div>
  <label class="field">
    <span>Notes</span>
    <textarea value={member.notes} onchange={({ currentTarget }) => edit({ notes: currentTarget.value })}
    ></textarea>
  </label>
  {#if member.extraColumns.length > 0}
    <p class="soft kept">
      Kept from the import: {member.extraColumns
        .map(({ heading, value }) => `${heading}: ${value}`)
        .join(' · ')}
    </p>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.5rem;
    position: relative;
    padding: 0.4rem 0.9rem 0.6rem;
    overflow: auto;
    border-left: 1px solid var(--line);
  }
  header {
    gap: 0;
    margin-bottom: -0.3rem;
  }
  .identity {
    --text-soft: var(--ink-soft);
    --field: var(--parchment-shade);
    --line: transparent;
    --accent-text: var(--ink-red);
    display: grid;
    grid-template-columns: 6.6rem minmax(0, 1fr) 6rem;
    gap: 0.15rem 0.6rem;
    padding: 0.45rem 0.7rem 0.65rem;
    border-top: 0.5rem solid;
    border-radius: 0.8rem;
    background: var(--parchment);
    box-shadow: var(--card-edge);
    color: var(--ink);
    color-scheme: light;
  }
  .name {
    grid-column: span 2;
  }
  .name :global(input) {
    padding-block: 0.15rem;
    font: 1.2rem var(--font-display);
    text-overflow: ellipsis;
  }
  .stats {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.25rem 0.6rem;
  }
  .stats :global([role='radiogroup']) {
    flex-wrap: wrap;
    width: 100%;
    text-align: center;
  }
  .stats :global(label) {
    flex: 1;
    padding-inline: 0.2rem;
  }
  .figures {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.6rem;
  }
  textarea {
    max-height: 14rem;
    field-sizing: content;
    resize: none;
  }
  .kept {
    font-size: 0.88rem;
    overflow-wrap: anywhere;
  }
</style>
