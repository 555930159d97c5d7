<script lang="ts">
  import { phones } from './phones.svelte';

  const WORDS = { none: 'Free', here: 'Connected', away: 'Away' };
</script>

<ul aria-label="Seats">
  {#each phones.seats as { id, name, phone } (id)}
    <li class="row">
      <strong class="grow truncate" title={name}>{name}</strong>
      <span class={phone}>{WORDS[phone]}</span>
      <button
        class="quiet"
        aria-label="Free the seat of {name}"
        disabled={phone === 'none'}
        onclick={() => phones.room?.freeSeat(id)}
      >
        Free seat
      </button>
    </li>
  {:else}
    <li class="soft">No battle is open. Phones wait until one is.</li>
  {/each}
</ul>

<style>
  li + li {
    border-top: 1px solid var(--line);
  }
  button:disabled {
    visibility: hidden;
  }
  .none {
    color: var(--text-soft);
  }
  .here {
    color: var(--good);
  }
  .away {
    color: var(--accent-text);
  }
</style>
