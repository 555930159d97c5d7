<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { RuleLine } from './rules-reference';
  import Explained from '../../ui/Explained.svelte';
  import MarkTag from '../../ui/MarkTag.svelte';

  interface Props {
    lines: readonly RuleLine[];
    /** Stands in place of a line's value. */
    control?: Snippet<[line: RuleLine]>;
    chosenId?: string;
    /** Makes each entry's name a button. */
    onchoose?: (line: RuleLine) => void;
  }

  const { lines, control, chosenId, onchoose }: Props = $props();
  const DOT = ' · ';
  const groups = $derived(Map.groupBy(lines, ({ group }) => group));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (with no controls in it, the keyboard must still scroll it) -->
<div class={['rules', control && 'editable']} tabindex={control ? undefined : 0}>
  {#each groups as [group, members] (group)}
    <section>
      {#if groups.size > 1 || !control}<h3 class="eyebrow">{group}</h3>{/if}
      <ul aria-label={group}>
        {#each members as line (line.id)}
          {const isChosen = $derived(line.id === chosenId)}
          <li
            class={{ chosen: isChosen }}
            {@attach (row) => void (isChosen && row.scrollIntoView({ block: 'nearest' }))}
          >
            {#if onchoose && 'list' in line.place}
              <button class="name" aria-current={isChosen} onclick={() => onchoose(line)}>{line.name}</button>
            {:else}
              <strong class="name">{line.name}</strong>
            {/if}
            <div class="value">
              {#if control}{@render control(line)}{:else}{line.value}{/if}
            </div>
            <span class="text soft">
              {#each line.terms ? line.text.split(DOT) : [line.text] as name, index (index)}
                {const text = $derived(line.terms?.get(name))}
                {index > 0 ? DOT : ''}{#if text}<Explained {name} {text} tabbable={false} />{:else}{name}{/if}
              {/each}
              {#if line.publishedParts}<em>Published: {line.publishedParts}.</em>{/if}
            </span>
            <span class="mark"><MarkTag mark={line.mark} /></span>
          </li>
        {/each}
      </ul>
    </section>
  {:else}
    <p class="soft">No rule matches that. Try fewer words.</p>
  {/each}
</div>

<style>
  .rules {
    container-type: inline-size;
    min-height: 0;
    overflow: auto;
    scroll-padding-top: 2rem;
  }
  h3 {
    position: sticky;
    top: 0;
    z-index: 2;
    padding: 0.6rem 0.6rem 0.2rem;
    background: var(--list-ground, var(--panel));
    color: var(--accent-text);
  }
  li {
    position: relative;
    display: grid;
    grid-template: 'name value text mark' / 13rem var(--value-width, 8rem) minmax(0, 1fr) 4.4rem;
    gap: 0 0.7rem;
    align-items: baseline;
    padding: 0.3rem 0.6rem;
    border-top: 1px solid var(--raised);
    overflow-wrap: anywhere;
  }
  .editable li {
    --value-width: 11rem;
  }
  @container (width < 50rem) {
    li {
      grid-template: 'name value mark' 'text text text' / minmax(0, 1fr) auto 4.4rem;
    }
    .text {
      font-size: 0.88rem;
    }
  }
  li:has(button.name):hover {
    background: var(--raised);
  }
  li.chosen,
  li.chosen:has(button.name):hover {
    background: var(--accent-wash);
    box-shadow: inset 3px 0 var(--accent);
  }
  .name {
    grid-area: name;
  }
  button.name {
    justify-content: start;
    padding: 0;
    border: 0;
    background: none;
    font-weight: 700;
    text-align: left;
  }
  /* The whole row takes the click. */
  button.name::after {
    position: absolute;
    inset: 0;
    content: '';
  }
  .value {
    grid-area: value;
    font-weight: 650;
  }
  .text {
    grid-area: text;
  }
  .mark {
    grid-area: mark;
    text-align: right;
  }
  em {
    display: block;
    color: var(--good);
    font-size: 0.85rem;
    font-style: normal;
  }
  p {
    padding: 1rem 0.6rem;
  }
</style>
