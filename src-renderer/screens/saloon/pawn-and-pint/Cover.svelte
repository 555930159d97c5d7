<script lang="ts">
  import Gunfighter from './Gunfighter.svelte';

  const BOTTLES = [22, 44, 66, 226, 248, 270];
</script>

<svg viewBox="0 0 300 240" preserveAspectRatio="xMidYMid slice">
  <rect width="300" height="240" fill="color-mix(in srgb, var(--ink-red) 35%, var(--ink))" />
  <path d="M132 34h36l110 170H22z" fill="var(--accent)" opacity="0.3" />
  <path d="M150 0v22" stroke="var(--ink)" stroke-width="3" />
  <circle cx="150" cy="37" r="8" fill="var(--parchment)" />
  <path d="M126 38q4-20 24-20t24 20z" fill="var(--accent)" />
  {#each BOTTLES as x, index (x)}
    <path
      d="M{x - 2} 68V47l4-5V31h4v11l4 5v21z"
      fill={index % 2 ? 'var(--accent)' : 'var(--side-green)'}
      opacity="0.7"
    />
  {/each}
  <path d="M8 70h80m124 0h80" stroke="var(--ink)" stroke-width="5" />
  <g transform="translate(105 66) scale(1.5)"><Gunfighter seat={2} /></g>
  <g transform="translate(12 82) scale(1.7)"><Gunfighter seat={0} /></g>
  <g transform="translate(186 82) scale(1.7)"><Gunfighter seat={1} /></g>
  <ellipse
    cx="150"
    cy="222"
    rx="200"
    ry="66"
    fill="var(--side-green)"
    stroke="var(--ink-soft)"
    stroke-width="10"
  />
  {#each [0, 1, 2] as level (level)}
    {#each [72, 228] as x (x)}
      <ellipse cx={x} cy={204 - level * 5} rx="15" ry="6" fill="var(--ink-red)" stroke="var(--parchment)" />
    {/each}
  {/each}
  <path d="M150 168l25 21v12l-25 20-25-20v-12z" fill="var(--parchment)" />
  <text x="150" y="202" fill="var(--ink)" font-size="21" class="display" text-anchor="middle">10</text>
</svg>
