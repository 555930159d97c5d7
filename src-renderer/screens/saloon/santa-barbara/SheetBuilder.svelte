<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Gang } from '../../../../src-core/games/saloon/santa-barbara/state';
  import type { Build, Rules } from '../../../../src-core/games/saloon/santa-barbara/rule-set';
  import { type Sheet, sheetFrom, slotLetter } from '../../../../src-core/games/saloon/santa-barbara/sheet';
  import {
    sheetCautions,
    sheetProblems,
    type TakenName,
    whyNotItem,
    whyNotSkill,
  } from '../../../../src-core/games/saloon/santa-barbara/sheet-limits';
  import { gearWords } from '../../../../src-core/games/saloon/santa-barbara/words';
  import { nameSchema } from '../../../../src-core/reading/names';
  import Dialog from '../../../ui/Dialog.svelte';
  import { gangColours } from './gang-colours';
  import SheetCard from './SheetCard.svelte';

  interface Props {
    title: string;
    rules: Rules;
    gang: Gang;
    sheet: Sheet;
    /** Whose names are taken. */
    others: readonly TakenName[];
    saveLabel: string;
    /** More to fill in above the sheet, and what is wrong with it. */
    fields?: Snippet;
    objection?: string | null;
    onsave: () => void;
    /** Cancel alone drops the changes. Esc only closes. */
    oncancel: () => void;
    onclose: () => void;
  }

  let {
    title,
    rules,
    gang,
    sheet = $bindable(),
    others,
    saveLabel,
    fields,
    objection = null,
    onsave,
    oncancel,
    onclose,
  }: Props = $props();

  const mostSkills = $derived(rules.settings.skills.value);
  const problems = $derived([...(objection ? [objection] : []), ...sheetProblems(rules, sheet, others)]);

  function summary({ weapon, skills, items }: Build): string {
    return [weapon, skills.toSorted(), items.toSorted()].join();
  }
</script>

<Dialog {title} widthRem={78} {onclose}>
  <div class="builder" style={gangColours(gang)}>
    <div class="choices">
      <div class="row">
        <label class="row">
          Name <input maxlength={nameSchema.maxLength} size="12" bind:value={sheet.name} />
        </label>
        <div class="row wrap grow builds" role="group" aria-label="Ready builds">
          <span class="eyebrow">Builds</span>
          {#each rules.builds as build (build)}
            <button
              aria-pressed={summary(build) === summary(sheet)}
              onclick={() => (sheet = sheetFrom(build, sheet.name))}
            >
              {build.role}
            </button>
          {/each}
        </div>
      </div>
      <fieldset class="weapons">
        <legend><span class="eyebrow">Weapon</span> Its ammunition comes with it, as Item A.</legend>
        {#each rules.weapons as weapon (weapon.id)}
          <label class="tile">
            <input type="radio" name="weapon" value={weapon.id} bind:group={sheet.weapon} />
            <span><b>{weapon.name}</b> <small>{gearWords(rules, weapon)}</small></span>
          </label>
        {/each}
      </fieldset>
      <fieldset>
        <legend>
          <span class="eyebrow">Skills</span>
          {sheet.skills.length} of {mostSkills}. {sheet.skills.length < mostSkills
            ? 'Each can be taken once.'
            : 'Untick one to choose another.'}
        </legend>
        {#each rules.skills as skill (skill.id)}
          {const reason = $derived(whyNotSkill(rules, sheet, skill))}
          <label class="tile">
            <input
              type="checkbox"
              value={skill.id}
              disabled={!sheet.skills.includes(skill.id) &&
                (reason !== null || sheet.skills.length >= mostSkills)}
              bind:group={sheet.skills}
            />
            <span>
              <b>{skill.name}</b>
              <small>
                {gearWords(rules, skill)}{#if reason}<em>{`; ${reason}`}</em>{/if}
              </small>
            </span>
          </label>
        {/each}
      </fieldset>
      <fieldset>
        <legend>
          <span class="eyebrow">Items</span> One for each slot. Only ammunition can be taken twice.
        </legend>
        {#each rules.items as item (item.id)}
          <div class="tile item">
            <span class="grow"><b>{item.name}</b> <small>{gearWords(rules, item)}</small></span>
            {#each sheet.items as chosen, slot (slot)}
              {const reason = $derived(whyNotItem(sheet, item, slot))}
              <label class="slot" title={reason}>
                <input
                  type="radio"
                  name="item-{slot}"
                  aria-label="Item {slotLetter(slot + 1)}: {item.name}"
                  checked={chosen === item.id}
                  disabled={reason !== null}
                  onchange={() => (sheet.items[slot] = item.id)}
                />
                {slotLetter(slot + 1)}
              </label>
            {/each}
          </div>
        {/each}
      </fieldset>
    </div>
    <div class="stack">
      {@render fields?.()}
      <SheetCard {rules} {sheet} />
    </div>
  </div>
  {#snippet footer()}
    <p class="grow" role="status">
      <em>{problems.join(' ')}</em>
      <span class="soft">{sheetCautions(rules, sheet).join(' ')}</span>
    </p>
    <button onclick={oncancel}>Cancel</button>
    <button class="primary" disabled={problems.length > 0} onclick={onsave}>
      {saveLabel}
    </button>
  {/snippet}
</Dialog>

<style>
  .builder {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 19.5rem;
    gap: 1rem;
  }
  .choices {
    display: grid;
    gap: 0.6rem;
  }
  .builds {
    justify-content: end;
    gap: 0.2rem;
  }
  .builds button {
    padding: 0.3rem 0.55rem;
    font-size: 0.92rem;
  }
  fieldset {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.3rem;
    margin: 0;
    padding: 0;
    border: none;
  }
  .weapons {
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }
  legend {
    margin-bottom: 0.25rem;
    padding: 0;
    color: var(--text-soft);
    font-size: 0.88rem;
  }
  legend .eyebrow {
    margin-right: 0.4rem;
    color: var(--accent-text);
  }
  .tile {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding: 0.3rem 0.5rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
    line-height: 1.15;
  }
  .tile:has([type='checkbox']) {
    min-height: 4.1rem;
  }
  .tile:has(:checked) {
    border-color: var(--accent-text);
    background: var(--accent-wash);
  }
  label.tile:has(:disabled) {
    border-style: dashed;
    background: none;
    color: var(--text-soft);
  }
  small {
    display: block;
    color: var(--text-soft);
    font-size: 0.82rem;
  }
  em {
    color: var(--bad);
    font-style: normal;
  }
  .slot {
    display: grid;
    justify-items: center;
    font-size: 0.8rem;
  }
</style>
