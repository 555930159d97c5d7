<script lang="ts">
  import type { Choice } from './choices';

  interface Props extends Omit<Choice, 'command'> {
    key: string | null;
    isPrimary?: boolean;
    onclick: () => void;
  }

  const { name, detail, working, isFatal, key, isPrimary, onclick }: Props = $props();
</script>

<button class={{ primary: isPrimary, fatal: isFatal }} title={working} {onclick}>
  <span class="row">
    <span class="grow truncate">{name}</span>{#if key}<kbd aria-hidden="true">{key}</kbd>{/if}
  </span>
  <small>{detail}</small>
</button>

<style>
  button {
    display: grid;
    flex: 0 1 auto;
    grid-template-columns: minmax(0, 1fr);
    gap: 0;
    align-content: center;
    min-width: 7.5rem;
    padding: 0.1rem 0.6rem;
    line-height: 1.15;
    text-align: left;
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
