import { RememberedSwitch } from '../../ui/remembered-switch.svelte';

export const forecastSwitch = new RememberedSwitch('forecast');
