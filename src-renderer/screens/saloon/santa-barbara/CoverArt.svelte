<script lang="ts">
  type Material = 'wood' | 'plant' | 'iron' | 'brick' | 'stone';
  type Drawing = [material: Material, outline: string, details: string];

  const { kind }: { kind: string } = $props();

  const CRATE: Drawing = ['wood', 'M-21 0v-40h42V0z', 'M-16-5v-30h32v30zl32-30M-16-35 16-5'];
  const DRAWINGS: Record<string, Drawing> = {
    barrel: ['wood', 'M-12 0q-8-19 0-38h24q8 19 0 38z', 'M-15-10h30M-15-28h30M-4 0q-3-19 0-38M4 0q3-19 0-38'],
    'saguaro-cactus': [
      'plant',
      'M-6 0v-18q-15 0-15-12v-10a4 4 0 0 1 8 0v8q0 5 7 5v-24a6 6 0 0 1 12 0v18q7 0 7-5v-7a4 4 0 0 1 8 0v9q0 10-15 10V0z',
      'M0-4v-46',
    ],
    'wooden-fence': [
      'wood',
      'M-27-28h54v5h-54zM-27-13h54v5h-54zM-23 0h10v-34l-5-6-5 6zM-5 0H5v-34l-5-6-5 6zM13 0h10v-34l-5-6-5 6z',
      '',
    ],
    'wooden-wall': [
      'wood',
      'M-25 0v-48h10v-4h10v2H5v-3h10v8h10V0z',
      'M-15 0v-48M-5 0v-50M5 0v-50M15 0v-45M-25-12h50',
    ],
    'metal-wrought-box': [
      'iron',
      'M-23 0v-27q0-7 7-7h32q7 0 7 7V0z',
      'M-23-23h46M-14 0v-34M14 0v-34M-3-23v8h6v-8',
    ],
    'brickwall-piece': [
      'brick',
      'M-26 0v-45H-4v9h13v9h9v9h8V0z',
      'M-26-9h52M-26-18h44M-26-27H9M-26-36H-4M-9 0v-9M9 0v-9M-17-9v-9M0-9v-9M17-9v-9M-9-18v-9M9-18v-9M-17-27v-9M0-27v-9M-11-36v-9',
    ],
    'flat-boulder': [
      'stone',
      'M-28 0l2-16 10-9 30-1 12 10 3 16z',
      'M-26-16l16 2 22-3 14 1M-10-14l-3 14M12-17l3 9',
    ],
    'large-rock': [
      'stone',
      'M-27 0l2-24 10-22 17-8 15 12 10 24V0z',
      'M2-54l-4 22-13 12 2 20M-2-32l16 10 3 22',
    ],
  };

  const [material, outline, details] = $derived(DRAWINGS[kind] ?? CRATE);
</script>

<!-- Stands on the origin. -->
<ellipse rx="31" ry="4" />
<path class={material} d={outline} />
<path class="details" d={details} />

<style>
  ellipse {
    fill: var(--ink);
    opacity: 0.22;
  }
  path {
    stroke: var(--ink);
    stroke-linejoin: round;
    stroke-width: 1.6;
  }
  .details {
    fill: none;
    stroke-width: 1.1;
    opacity: 0.6;
  }
  .wood {
    fill: color-mix(in srgb, var(--accent) 42%, var(--ink-soft));
  }
  .plant {
    fill: var(--side-green);
  }
  .iron {
    fill: color-mix(in srgb, var(--side-blue) 30%, color-mix(in srgb, var(--parchment) 35%, var(--ink)));
  }
  .brick {
    fill: color-mix(in srgb, var(--ink-red) 75%, var(--parchment));
  }
  .stone {
    fill: color-mix(in srgb, var(--parchment) 55%, var(--ink));
  }
</style>
