<script lang="ts">
  import CoverArt from './CoverArt.svelte';
  import { gangColours } from './gang-colours';
  import Gunfighter from './Gunfighter.svelte';
  import Skyline from './Skyline.svelte';
</script>

<svg viewBox="80 0 320 260" preserveAspectRatio="xMidYMid slice">
  <Skyline />
  <g style={gangColours(0)} transform="translate(136 226) scale(1.6)">
    <Gunfighter weapon="revolver" facesLeft={false} />
    <g transform="translate(24 8) scale(0.85)"><CoverArt kind="barrel" /></g>
  </g>
  <g style={gangColours(1)} transform="translate(346 216) scale(1.45)">
    <Gunfighter weapon="rifle" facesLeft />
    <g transform="translate(-24 8) scale(0.8)"><CoverArt kind="large-crate" /></g>
  </g>
</svg>
