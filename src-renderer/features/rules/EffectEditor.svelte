<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import X from '@lucide/svelte/icons/x';
  import { type Effect, EFFECT_LIMITS } from '../../../src-core/games/skedaddle/state/effect';
  import {
    durationWords,
    effectSentence,
    hasSubject,
  } from '../../../src-core/games/skedaddle/state/effect-sentence';
  import { durationsOf, refitted, withMoment } from '../../../src-core/rulebook/effect-editing';
  import {
    type Centre,
    centreMenu,
    changeLine,
    changeMenu,
    conditionLine,
    conditionMenu,
    DISTANCE,
    type EffectSetting,
    type Menu,
    momentMenu,
    targetsMenu,
    whoseMenu,
  } from '../../../src-core/rulebook/effect-menus';
  import SelectField from '../../ui/SelectField.svelte';
  import { chosenUnits } from '../../ui/units.svelte';
  import EffectBlanks from './EffectBlanks.svelte';

  const USUAL_REACH_INCHES = 6;
  const LIMITS: Menu<Effect['limit']> = [
    [undefined, 'every time'],
    ['once-a-turn', 'once a turn'],
    ['once-a-battle', 'once a battle'],
  ];
  const SIDES: Menu<Effect['side']> = [
    ['attackers', 'the attackers'],
    ['defenders', 'the defenders'],
  ];

  interface Props {
    /** "Effect 1". */
    title: string;
    effect: Effect;
    setting: EffectSetting;
    onchange: (effect: Effect) => void;
    onremove: () => void;
  }

  const { title, effect: shown, setting, onchange, onremove }: Props = $props();
  const { owner } = $derived(setting);
  const { who } = $derived(shown);
  const durations = $derived(durationsOf(shown));

  function edit(parts: Partial<Effect>): void {
    onchange(refitted({ ...shown, ...parts }, owner));
  }

  function measureFrom(of: Centre | undefined): void {
    if (who.kind !== 'all') return;
    const inches = who.within?.inches ?? USUAL_REACH_INCHES;
    edit({ who: { kind: 'all', side: who.side, ...(of && { within: { inches, of } }) } });
  }
</script>

{#snippet remover(label: string, onclick: () => void)}
  <button class="quiet" aria-label={label} title={label} {onclick}><X /></button>
{/snippet}

<section aria-label={title}>
  <header>
    <p aria-live="polite">{effectSentence(shown, owner, chosenUnits())}</p>
    <button class="quiet" aria-label="Remove {title}" title="Remove" onclick={onremove}><Trash /></button>
  </header>
  <div class="menus">
    {#if owner === 'scenario'}
      <span class="soft">For</span>
      <div class="line">
        <SelectField
          label="Speaks for"
          hideLabel
          options={SIDES}
          value={shown.side ?? 'attackers'}
          onpick={(side) => edit({ side })}
        />
      </div>
    {/if}
    <span class="soft">When</span>
    <div class="line">
      {#if hasSubject(shown)}
        <SelectField
          label="Whose moment"
          hideLabel
          options={whoseMenu(shown, owner)}
          value={shown.whose}
          onpick={(whose) => edit({ whose })}
        />
      {/if}
      <SelectField
        label="When"
        hideLabel
        options={momentMenu(owner)}
        value={shown.when}
        onpick={(when) => edit(withMoment(shown, owner, when))}
      />
    </div>
    <span class="soft">Who</span>
    <div class="line">
      <SelectField
        label="Who"
        hideLabel
        options={targetsMenu(shown, owner)}
        value={who}
        onpick={(picked) => edit({ who: picked })}
      />
      {#if who.kind === 'all'}
        <SelectField
          label="Where"
          hideLabel
          options={centreMenu(shown, owner, who.within?.of)}
          value={who.within?.of}
          onpick={measureFrom}
        />
        {#if who.within}
          <EffectBlanks
            line={[{ ...DISTANCE, label: 'Within' }]}
            part={who.within}
            onchange={(within) => edit({ who: { ...who, within } })}
          />
        {/if}
      {/if}
    </div>
    {#each shown.do as change, index (index)}
      <span class="soft">{index === 0 ? 'Does' : 'and'}</span>
      <div class="part" role="group" aria-label="Change {index + 1}">
        <div class="line">
          <SelectField
            label="Does"
            hideLabel
            options={changeMenu(shown, setting, change)}
            value={change}
            onpick={(picked) => edit({ do: shown.do.with(index, picked) })}
          />
          <EffectBlanks
            line={changeLine(change, shown, setting)}
            part={change}
            onchange={(filled) => edit({ do: shown.do.with(index, filled) })}
          />
        </div>
        {#if shown.do.length > 1}
          {@render remover('Remove the change', () => edit({ do: shown.do.toSpliced(index, 1) }))}
        {/if}
      </div>
    {/each}
    {#if durations.length > 0}
      <span class="soft">Lasts</span>
      <div class="line">
        <SelectField
          label="Lasts"
          hideLabel
          options={durations.map((until) => [until, durationWords(shown, until)] as const)}
          value={durations.includes(shown.until) ? shown.until : durations[0]}
          onpick={(until) => edit({ until })}
        />
      </div>
    {/if}
    {#each shown.if as condition, index (index)}
      <span class="soft">{index === 0 ? 'If' : 'and'}</span>
      <div class="part" role="group" aria-label="Condition {index + 1}">
        <div class="line">
          <EffectBlanks
            line={conditionLine(condition, shown, setting)}
            part={condition}
            onchange={(filled) => edit({ if: shown.if.with(index, filled) })}
          />
        </div>
        {@render remover('Remove the condition', () => edit({ if: shown.if.toSpliced(index, 1) }))}
      </div>
    {/each}
    {#if shown.when !== 'always'}
      <span class="soft">Limit</span>
      <div class="line">
        <SelectField
          label="How often"
          hideLabel
          options={LIMITS}
          value={shown.limit}
          onpick={(limit) => edit({ limit })}
        />
        {#if owner !== 'card' || shown.optional}
          <label class="check">
            <input
              type="checkbox"
              checked={shown.optional ?? false}
              onchange={() => edit({ optional: !shown.optional })}
            />
            Ask its owner first
          </label>
        {/if}
      </div>
    {/if}
    <div class="adders">
      {#if shown.if.length < EFFECT_LIMITS.conditions}
        <SelectField
          label="Add a condition"
          hideLabel
          options={conditionMenu(shown, setting)}
          onpick={(condition) => edit({ if: [...shown.if, condition] })}
        />
      {/if}
      {#if shown.do.length < EFFECT_LIMITS.changes}
        <SelectField
          label="Add a change"
          hideLabel
          options={changeMenu(shown, setting)}
          onpick={(change) => edit({ do: [...shown.do, change] })}
        />
      {/if}
    </div>
  </div>
</section>

<style>
  section {
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--ground);
  }
  header {
    position: sticky;
    top: -0.1rem;
    z-index: 1;
    padding: 0.3rem 0.3rem 0.3rem 0.6rem;
    border-radius: var(--radius) var(--radius) 0 0;
    background: var(--accent-wash);
  }
  header,
  .part {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
  }
  p {
    align-self: center;
    font-weight: 600;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  button.quiet {
    padding: 0.35rem;
  }
  .menus {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.3rem 0.5rem;
    padding: 0.5rem 0.3rem 0.5rem 0.6rem;
    font-size: 0.92rem;
  }
  .menus > span {
    line-height: 2.14;
  }
  .line {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem 0.3rem;
    align-items: center;
  }
  .line :global(select) {
    field-sizing: content;
  }
  .adders {
    display: grid;
    grid-column: 2;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.3rem;
  }
  .adders :global(select) {
    border-style: dashed;
    background: var(--ground);
    color: var(--text-soft);
  }
</style>
