<script lang="ts">
  import Dialog from '../ui/Dialog.svelte';
  import { chooseTheme, chosenTheme } from '../ui/theme.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const THEMES = [
    { choice: 'dark', name: 'Dark', hint: 'For lamplight', samples: ['dark'] },
    { choice: 'light', name: 'Light', hint: 'For bright rooms', samples: ['light'] },
    { choice: 'system', name: 'System', hint: 'Follows this computer', samples: ['dark', 'light'] },
  ] as const;
</script>

<Dialog title="Theme" widthRem={36} {onclose}>
  <div class="themes" role="radiogroup" aria-label="Theme">
    {#each THEMES as { choice, name, hint, samples } (choice)}
      <label>
        <span class="samples">
          {#each samples as theme (theme)}
            <svg viewBox="0 0 160 90" data-theme={theme} aria-hidden="true">
              <path fill="var(--ground)" d="M0 0h160v90H0z" />
              <path fill="var(--ground-deep)" d="M0 0h160v12H0zM40 12h82v78H40z" />
              <path fill="var(--accent-text)" d="M5 4h24v4H5z" />
              <path fill="var(--parchment)" stroke="var(--line)" d="M5 18h30v36H5z" />
              <path fill="var(--ink-red)" d="M14 24l5 7-5 7-5-7z" />
              <path fill="var(--accent)" d="M5 74h30v10H5z" />
              <path fill="#dcc493" d="M45 18h72v66H45z" />
              <path fill="#8a5d33" d="M52 25h22v16H52zM88 60h22v16H88z" />
              <circle fill="var(--side-blue)" cx="62" cy="60" r="4" />
              <circle fill="var(--side-red)" cx="99" cy="40" r="4" />
              <path stroke="var(--text-soft)" stroke-width="3" d="M128 21h26m-26 9h20m-20 9h24m-24 9h16" />
            </svg>
          {/each}
        </span>
        <span class="check">
          <input
            type="radio"
            name="theme"
            checked={choice === chosenTheme()}
            onchange={() => chooseTheme(choice)}
          />
          <strong>{name}</strong>
        </span>
        <span class="soft">{hint}</span>
      </label>
    {/each}
  </div>
  {#snippet footer()}<button class="primary" onclick={onclose}>Done</button>{/snippet}
</Dialog>

<style>
  .themes {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.6rem;
  }
  label {
    display: grid;
    gap: 0.1rem;
    padding: 0.5rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    cursor: pointer;
  }
  label:has(:checked) {
    border-color: var(--accent-text);
    background: var(--accent-wash);
  }
  .samples {
    display: grid;
    margin-bottom: 0.4rem;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 0.3rem;
  }
  svg {
    grid-area: 1 / 1;
  }
  svg + svg {
    clip-path: polygon(62% 0, 100% 0, 100% 100%, 38% 100%);
  }
  .soft {
    font-size: 0.88rem;
  }
</style>
