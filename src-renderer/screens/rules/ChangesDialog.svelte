<script lang="ts">
  import { counted } from '../../../src-core/words';
  import { FileError } from '../../../src-core/reading/parse-file';
  import { changesBetween } from '../../../src-core/rulebook/changes';
  import type { Rulebook } from '../../../src-core/rulebook/rulebook';
  import ChangeList from '../../features/rules/ChangeList.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { type Proposal, propose, type RulesSource } from './rules-import';

  interface Props {
    book: Rulebook;
    from: RulesSource;
    onadopt: (proposal: Proposal) => void;
    onclose: () => void;
  }

  const { book, from, onadopt, onclose }: Props = $props();
  let optionOn = $state(false);

  function attempt(withOption: boolean): { proposal?: Proposal; fault?: string } {
    try {
      return { proposal: propose(book, from, withOption) };
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      return { fault: error.message };
    }
  }

  const plain = $derived(attempt(false));
  const { proposal, fault } = $derived(optionOn ? attempt(true) : plain);
  const changes = $derived(proposal ? changesBetween(book, proposal.book) : []);
  const tally = $derived(
    [...Map.groupBy(changes, ({ kind }) => kind)].map(([kind, some]) => `${some.length} ${kind}`),
  );
</script>

<Dialog title={from.kind === 'file' ? `Import ${from.name}` : 'Reset all the rules'} widthRem={54} {onclose}>
  {#if proposal}
    <p role="status">
      {changes.length === 0
        ? 'Nothing would change: these are the rules in force.'
        : `${tally.join(', ')}. Undo takes it all back.`}
    </p>
    <div class="changes">
      {#each proposal.notes as note, index (index)}<p class="note">⚠ {note}</p>{/each}
      <ChangeList {changes} />
    </div>
  {:else}
    <p class="fault" role="alert">{fault}</p>
    <p class="soft">Nothing has been changed.</p>
  {/if}
  {#snippet footer()}
    {#if plain.proposal}
      <label class="check grow">
        <input type="checkbox" bind:checked={optionOn} />
        {plain.proposal.option}
      </label>
    {/if}
    <button onclick={onclose}>Cancel</button>
    {#if proposal && changes.length > 0}
      <button class="primary" onclick={() => onadopt(proposal)}>
        Make {counted(changes.length, 'change')}
      </button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .changes {
    max-height: calc(100vh - 17rem);
    overflow: auto;
    overflow-wrap: anywhere;
  }
  .note {
    color: var(--accent-text);
  }
  .fault {
    color: var(--bad);
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
</style>
