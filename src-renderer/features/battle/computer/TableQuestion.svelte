<script lang="ts">
  import type {
    TableAnswer,
    TableQuestion,
  } from '../../../../src-core/games/skedaddle/computer/no-map/inquiry';
  import { captureKeys } from '../../../services/capture-keys';
  import { keyOf } from '../../../ui/key-reader';
  import { showPhrase } from '../../../ui/units.svelte';

  const { question, onanswer }: { question: TableQuestion; onanswer: (answer: TableAnswer) => void } =
    $props();

  /** Not N or Y. Past these, an option is clicked. */
  const OPTION_KEYS = [...'1234567890bcdefg'];
  const OWN_KEYS: Record<string, string> = { yes: 'y', no: 'n' };

  const keys = $derived(question.options.map(({ id }, index) => OWN_KEYS[id] ?? OPTION_KEYS[index]));
  // It lapses with the question.
  let picked: string[] | undefined = $derived(void question);

  function give(optionIds: string[]): void {
    onanswer({ key: question.key, optionIds });
  }

  function choose(id: string): void {
    if (!question.isMany) give([id]);
    else picked = picked?.includes(id) ? picked.filter((other) => other !== id) : [...(picked ?? []), id];
  }

  /** Space is the next card everywhere else, and here must not skip the computer's go. */
  function takeKey(event: KeyboardEvent): boolean {
    if (event.shiftKey && !/^\d$/.test(keyOf(event))) return false;
    const key = keyOf(event);
    const option = question.options[keys.indexOf(key)];
    if (option) choose(option.id);
    else if (key === 'n' && question.isMany) give([]);
    else if (key !== 'Enter' && key !== ' ') return false;
    else if (
      event.target instanceof HTMLElement &&
      event.target.matches('.computer-prompt button:focus-visible')
    )
      event.target.click();
    else if (question.isMany && key === 'Enter') give(picked ?? []);
    return true;
  }

  $effect(() => captureKeys(takeKey));
</script>

<h2>{showPhrase(question.text)}</h2>
<!-- Made afresh for each question, so that no button keeps the focus into the next. -->
{#key question.key}
  <div class="row wrap" role="group" aria-label={showPhrase(question.text)}>
    {#each question.options as { id, label }, index (id)}
      <button aria-pressed={question.isMany ? !!picked?.includes(id) : undefined} onclick={() => choose(id)}>
        {showPhrase(label)}
        {#if keys[index]}<kbd aria-hidden="true">{keys[index].toUpperCase()}</kbd>{/if}
      </button>
    {/each}
    {#if question.isMany}
      <button class="primary" onclick={() => give(picked ?? [])}>
        {picked?.length ? 'Done' : 'Nobody'} <kbd aria-hidden="true">Enter</kbd>
      </button>
    {/if}
  </div>
{/key}

<style>
  h2 {
    color: var(--accent-text);
    font-size: 1.05rem;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  div {
    gap: 0.3rem;
    padding: 2px;
  }
  button {
    min-height: 0;
    padding: 0.15rem 0.55rem;
  }
</style>
