<script lang="ts">
  import { phones } from './phones.svelte';

  const WORDS = { none: 'Free', here: 'Connected', away: 'Away' };
  const GRANTS = [
    { grant: 'byHand', label: 'By hand', hint: 'Let this phone set wounds, ammunition and places by hand' },
    { grant: 'allowAnyway', label: 'Allow anyway', hint: 'Let this phone overrule the rules' },
  ] as const;
</script>

<ul aria-label="Seats">
  {#each phones.seats as { id, name, phone, grants } (id)}
    <li class="row">
      <strong class="grow truncate" title={name}>{name}</strong>
      <span class="state {phone}">{WORDS[phone]}</span>
      {#if phone !== 'none'}
        {#each GRANTS as { grant, label, hint } (grant)}
          <label class="check" title={hint}>
            <input
              type="checkbox"
              aria-label="{label} for {name}"
              checked={grants[grant] === true}
              onchange={({ currentTarget }) => phones.room?.grant(id, { [grant]: currentTarget.checked })}
            />
            {label}
          </label>
        {/each}
        <button class="quiet" aria-label="Free seat of {name}" onclick={() => phones.room?.freeSeat(id)}>
          Free seat
        </button>
      {/if}
    </li>
  {:else}
    <li class="row soft">No battle is open. Phones wait until one is.</li>
  {/each}
</ul>

<style>
  li {
    min-height: 2.15rem;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  .state,
  label,
  button {
    flex: none;
    font-size: 0.92rem;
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
