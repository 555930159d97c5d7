<script lang="ts">
  import type { Choice } from './choices';
  import { repeatable } from '../../../ui/stray-input';

  interface Props extends Omit<Choice, 'command'> {
    key: string | null;
    isPrimary?: boolean;
    /** Every click of a quick run counts. */
    repeats?: boolean;
    onclick: () => void;
  }

  const { name, detail, working, isFatal, key, isPrimary, repeats, onclick }: Props = $props();
</script>

<button
  class={{ primary: isPrimary, fatal: isFatal }}
  title={working}
  {onclick}
  {@attach repeats && repeatable()}
>
  <span class="truncate">{name}</span>
  <span class="row">
    <small class="grow">{detail}</small>{#if key}<kbd aria-hidden="true">{key}</kbd>{/if}
  </span>
</button>

<style>
  button {
    display: grid;
    flex: 0 1 auto;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.1rem;
    align-content: center;
    min-width: 8.4rem;
    padding: 0.1rem 0.45rem;
    line-height: 1.15;
    text-align: left;
  }
  .row {
    gap: 0.25rem;
  }
  small {
    font-size: 0.84rem;
    font-weight: 400;
    line-height: 1;
  }
  .fatal small {
    color: var(--bad);
  }
</style>
