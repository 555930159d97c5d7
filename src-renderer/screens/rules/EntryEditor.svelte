<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Dices from '@lucide/svelte/icons/dices';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { RulesCommand } from '../../../src-core/campaign/rules-commands';
  import { listed } from '../../../src-core/words';
  import { differences } from '../../../src-core/rulebook/changes';
  import { fieldsOf, fieldValue, valueAt } from '../../../src-core/rulebook/fields';
  import { mentioned, mentionsByCharacters, mentionsIn } from '../../../src-core/rulebook/references';
  import {
    EFFECT_LISTS,
    entriesOf,
    type Entry,
    type EntryPlace,
    LIST_WORDS,
    type Rulebook,
  } from '../../../src-core/rulebook/rulebook';
  import { pairUp } from '../../../src-core/reading/names';
  import type { CampaignSession } from '../../services/campaign-session';
  import MarkTag from '../../ui/MarkTag.svelte';
  import MemberTraits from '../../features/characters/MemberTraits.svelte';
  import MemberWeapons from '../../features/characters/MemberWeapons.svelte';
  import EffectList from '../../features/rules/EffectList.svelte';
  import type { Effect } from '../../../src-core/games/skedaddle/state/effect';
  import { navigation } from '../../services/navigation.svelte';
  import FieldInput from './FieldInput.svelte';

  const USERS_LISTED = 6;

  interface Props {
    session: CampaignSession;
    book: Rulebook;
    defaults: Rulebook;
    place: EntryPlace;
    entry: Entry;
    onduplicated: () => void;
  }

  const { session, book, defaults, place, entry, onduplicated }: Props = $props();
  const { list } = $derived(place);
  const triedList = $derived(EFFECT_LISTS.find((one) => one === list));
  const original = $derived(pairUp(entriesOf(book, list), entriesOf(defaults, list)).get(entry));
  const changed = $derived(original ? differences(book, list, original, entry) : []);
  const users = $derived.by(() => {
    const members = session.state.warbands.flatMap((warband) => warband.members);
    const mentions = [...mentionsIn(book), ...mentionsByCharacters(members)];
    const mine = mentions.filter((mention) => mention.list === list && mentioned(book, mention) === entry);
    const names = [...new Set(mine.map(({ by }) => by))];
    const more = names.splice(USERS_LISTED).length;
    return listed(more > 0 ? [...names, `${more} more`] : names);
  });

  function edit(path: string, value: unknown): RulesCommand {
    return { area: 'rules', type: 'edit', ...place, path, value };
  }

  function run(type: 'duplicate' | 'reset' | 'delete', ondone?: () => void): void {
    session.run({ area: 'rules', type, ...place }, { ondone });
  }
</script>

<section class="editor" aria-label="Edit the {LIST_WORDS[list].one}">
  <header class="row">
    <h2 class="display truncate grow">{entry.name}</h2>
    <MarkTag mark={entry.mark} />
  </header>
  <div class="body stack">
    <div class="fields">
      {#each fieldsOf(book, list, entry) as field (field.path)}
        {const value = $derived(fieldValue(entry, field))}
        {const onchange = $derived((held: unknown[]) => session.run(edit(field.path, held)))}
        <div class={field.path === 'effect.kind' ? 'effect' : field.kind}>
          {#if field.kind === 'traits'}
            <MemberTraits rules={book} traits={value as string[]} {onchange} />
          {:else if field.kind === 'weapons'}
            <MemberWeapons rules={book} weapons={value as string[]} {onchange} />
          {:else if field.owner}
            <EffectList
              effects={value as Effect[]}
              setting={{ owner: field.owner, rules: book }}
              {onchange}
            />
          {:else}
            <FieldInput {session} {field} {value} command={(next) => edit(field.path, next)} />
          {/if}
        </div>
      {/each}
    </div>
    {#if valueAt(entry, 'firesInCloseCombat')}
      <p class="soft">Like a derringer, it may be fired in place of a Scrap test.</p>
    {/if}
    {#if changed.length > 0}
      <p class="soft">
        <strong>Default:</strong>
        {changed.map(({ field, before }) => `${field.label} ${before}`).join(' · ')}
      </p>
    {/if}
    {#if users}<p class="soft"><strong>Used by</strong> {users}.</p>{/if}
  </div>
  <footer class="row">
    <button onclick={() => run('duplicate', onduplicated)}><Copy /> Duplicate</button>
    {#if original}
      <button disabled={changed.length === 0} onclick={() => run('reset')}><RotateCcw /> Reset</button>
    {/if}
    {#if triedList}
      <button
        title="On a test table. Nothing there is saved"
        onclick={() => navigation.go({ screen: 'trial', book, list: triedList, index: place.index })}
      >
        <Dices /> Try it
      </button>
    {/if}
    <span class="grow"></span>
    <button onclick={() => run('delete')}><Trash /> Delete</button>
  </footer>
</section>

<style>
  .editor {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    width: 29rem;
    border-left: 1px solid var(--line);
    background: var(--panel);
  }
  header,
  footer {
    padding: 0.7rem 1rem;
  }
  footer {
    border-top: 1px solid var(--line);
  }
  .body {
    grid-template-columns: minmax(0, 1fr);
    padding: 0.1rem 1rem 0.7rem;
    overflow: auto;
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    grid-auto-flow: dense;
    gap: 0.6rem;
  }
  .fields > div {
    grid-column: span 2;
  }
  /* A die's field is too narrow for a message, which takes the next row. */
  .fields > .die,
  .die > :global(div) {
    display: contents;
  }
  .fields > :is(.paragraph, .effect, .effects, .switch, .choices, .traits, .weapons) {
    grid-column: 1 / -1;
  }
  .fields :global(li) {
    background: var(--ground);
  }
  p {
    font-size: 0.88rem;
    overflow-wrap: anywhere;
  }
</style>
