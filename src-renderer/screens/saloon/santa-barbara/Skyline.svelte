<script lang="ts"></script>

<!-- The ghost town and its street, 480 wide with the horizon at 120. It runs on past any frame. -->
<g aria-hidden="true">
  <rect class="sky" x="-600" y="-600" width="1680" height="720" />
  <circle class="sun" cx="240" cy="78" r="44" />
  <path
    class="cliffs"
    d="M-600 120V40H-40l20-14h70l12 22h50l18 34 40 12 20 26h100l24-30 36-8 14-44h66l10-18h60l20 24h560v76z"
  />
  <rect class="sand" x="-600" y="120" width="1680" height="1000" />
  <path class="street" d="M214 120h52l190 1000H24z" />
  <path class="ruts" d="M232 124 150 900M248 124l82 776" />
  <g class="town">
    <path
      d="M-70 124V74h14V64h40v10h12v50zM6 124V66h12V54h44v12h12v58zM80 124V84l28-18 28 18v40zM142 124V92h44v32z"
    />
    <path
      d="M298 124V88h10V62l14-14 14 14v26h26v36zM320.5 50V42h-5v-3h5v-5h3v5h5v3h-5v8zM370 124V72h50v52zM436 124l5-42h-5V56l18-10 18 10v26h-5l5 42h-4l-5-42h-18l-5 42zM486 124V78h60v46z"
    />
  </g>
  <path
    class="windows"
    d="M20 74h10v13H20zM50 74h10v13H50zM33 100h14v24H33zM101 100h14v24h-14zM152 101h9v10h-9zM168 101h9v10h-9zM317 78v-9a5 5 0 0 1 10 0v9zM315 124v-16a7 7 0 0 1 14 0v16zM379 84h10v12h-10zM401 84h10v12h-10z"
  />
</g>

<style>
  .sky {
    fill: color-mix(in srgb, var(--accent) 62%, var(--ink-red));
  }
  .sun {
    fill: color-mix(in srgb, var(--parchment) 70%, var(--accent));
  }
  .cliffs {
    fill: color-mix(in srgb, var(--ink-red) 68%, var(--ink-soft));
  }
  .sand {
    fill: color-mix(in srgb, var(--parchment-shade) 72%, var(--accent));
  }
  .street {
    fill: var(--ink-soft);
    opacity: 0.13;
  }
  .ruts {
    fill: none;
    stroke: var(--ink-soft);
    stroke-dasharray: 34 9 12 14;
    stroke-width: 2;
    opacity: 0.18;
  }
  .town {
    fill: var(--ink);
  }
  .windows {
    fill: var(--accent);
    opacity: 0.55;
  }
</style>
