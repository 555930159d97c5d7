<script lang="ts">
  import type { Card } from '../../../../src-core/games/saloon/raging-gun-battle/rules';

  const { shape = 'pistol' }: { shape: Card['shape'] } = $props();

  const OUTLINES = {
    pistol: 'M24 6h3l1-2h3l1 2h42l1-2h2l1 2v10H60v3H44l-5 19H24l5-19-6-3z',
    revolver: 'M84 9v6H58v5H42q-5 2-5 8l1 10H24q-1-14 8-22l2-4-4-5 3-1 5 3 3-3h15l2 3h21l2-4 2 4z',
    automatic: 'M14 8h16V5h4v3h32V5h4v3h3v3h12v4H73v4H46v21h-9V19H26v-7h-8v11h-4z',
    rifle:
      'M2 14l22-1 3-2h8V9h-3V5h22v4h-4v2h28l2-4 1 5h17v3H78v3H61q0 9 5 16l-7 3q-6-8-6-18H42l-5 13h-7l4-13h-9L2 26z',
    shotgun: 'M8 24l22-10 4-4 3 1h55v3H52v1h40v3H74v4H52l-2-2H36l-6 5-16 10z',
  };
  const GUARD_X = { pistol: 48, revolver: 46, automatic: 50, rifle: 45, shotgun: 42 };
</script>

<svg viewBox="0 0 100 42" aria-hidden="true">
  <path d={OUTLINES[shape]} fill="currentColor" />
  <path
    d="M{GUARD_X[shape] - 6} 18v4q1 4 6 4t6-4v-4m-6 0q-2 3 0 5"
    fill="none"
    stroke="currentColor"
    stroke-width="1.6"
  />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
