<script lang="ts">
  import { onDestroy } from 'svelte';
  import { whyRefused } from '../../../src-core/engine/step';
  import type { RulesCommand } from '../../../src-core/campaign/rules-commands';
  import { FileError } from '../../../src-core/reading/parse-file';
  import { type Field, showValue } from '../../../src-core/rulebook/fields';
  import { readTyped } from '../../../src-core/rulebook/typed-values';
  import { app } from '../../services/app-state.svelte';
  import type { CampaignSession } from '../../services/campaign-session';
  import { commitOnEscape } from '../../ui/commit-on-escape';
  import SelectField from '../../ui/SelectField.svelte';
  import { showPhrase } from '../../ui/units.svelte';

  interface Props {
    session: CampaignSession;
    field: Field;
    value: unknown;
    /** The command that gives the field a value. */
    command: (value: unknown) => RulesCommand;
    hideLabel?: boolean;
  }

  const { session, field, value, command, hideLabel = false }: Props = $props();
  const id = $props.id();
  const shown = $derived(value === null ? '' : showValue(field, value));
  const options = $derived(Object.entries(field.options ?? {}));
  /** Refused text stays, with its reason, until it is corrected or the value changes. */
  let problem: string | null = $derived.by(() => (void shown, null));

  function give(next: unknown): void {
    const reason = whyRefused(session.game, session.state, command(next));
    problem = reason && showPhrase(reason);
    if (reason === null) session.run(command(next));
  }

  function commit({ currentTarget: input }: { currentTarget: HTMLInputElement | HTMLTextAreaElement }): void {
    try {
      give(readTyped(session.state.rules, field, { text: input.value.trim(), place: field.label }));
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      problem = error.message;
    }
    if (problem === null) input.value = shown;
  }

  /** Esc keeps what was typed, and gives up text that has already been refused. */
  function escape(event: KeyboardEvent & { currentTarget: HTMLInputElement | HTMLTextAreaElement }): void {
    const refusal = problem;
    commitOnEscape(event);
    if (event.key !== 'Escape' || refusal === null || problem !== refusal) return;
    event.currentTarget.value = shown;
    problem = null;
  }

  // The click that leaves the screen can be the one that has the text refused, too late to show why.
  let lastRefusal: string | null = null;
  onDestroy(() => lastRefusal && app.confirm(`Not changed. ${lastRefusal}`));
  $effect(() => void (lastRefusal = problem));

  const typing = $derived({
    value: shown,
    'aria-invalid': problem !== null,
    'aria-describedby': problem ? id : undefined,
    onchange: commit,
    onkeydown: escape,
  });
</script>

<div class="input">
  {#if field.kind === 'switch'}
    <label class="check">
      <input
        type="checkbox"
        aria-label={field.label}
        checked={value === true}
        onchange={() => give(!value)}
      />
      {hideLabel ? shown : field.label}
    </label>
  {:else if field.kind === 'choice'}
    <SelectField label={field.label} {hideLabel} {options} value={String(value)} onpick={give} />
  {:else if field.kind === 'choices'}
    {const chosen = $derived(value as string[])}
    <div class="field" role="group" aria-label={field.label}>
      <span>{field.label}</span>
      <div class="row wrap">
        {#each options as [option, name] (option)}
          <label class="check">
            <input
              type="checkbox"
              checked={chosen.includes(option)}
              onchange={() =>
                give(options.map(([key]) => key).filter((key) => chosen.includes(key) !== (key === option)))}
            />
            {name}
          </label>
        {/each}
      </div>
    </div>
  {:else}
    <label class="field">
      <span class={{ 'visually-hidden': hideLabel }}>{field.label}</span>
      {#if field.kind === 'paragraph'}
        <textarea rows="3" {...typing}></textarea>
      {:else}
        <input
          placeholder={field.blank}
          onfocus={({ currentTarget }) => currentTarget.select()}
          {...typing}
        />
      {/if}
    </label>
  {/if}
  {#if problem}<p {id} role="alert">{problem}</p>{/if}
</div>

<style>
  .field {
    position: relative;
  }
  .input {
    min-width: 0;
  }
  .field > input,
  textarea {
    width: 100%;
    resize: vertical;
  }
  [aria-invalid='true'] {
    border-color: var(--bad);
  }
  p {
    grid-column: 1 / -1;
    margin-top: 0.15rem;
    color: var(--bad);
    font-size: 0.85rem;
    font-weight: 400;
  }
</style>
