<script lang="ts">
  import { whyRefused } from '../../../src-core/engine/step';
  import type { RulesCommand } from '../../../src-core/campaign/rules-commands';
  import { FileError } from '../../../src-core/reading/parse-file';
  import { type Field, showValue } from '../../../src-core/rulebook/fields';
  import { readTyped } from '../../../src-core/rulebook/typed-values';
  import type { CampaignSession } from '../../services/campaign-session';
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

  function revertOnEscape(
    event: KeyboardEvent & { currentTarget: HTMLInputElement | HTMLTextAreaElement },
  ): void {
    if (event.key !== 'Escape') return;
    event.currentTarget.value = shown;
    problem = null;
  }

  const typing = $derived({
    value: shown,
    'aria-invalid': problem !== null,
    'aria-describedby': problem ? id : undefined,
    onchange: commit,
    onkeydown: revertOnEscape,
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
