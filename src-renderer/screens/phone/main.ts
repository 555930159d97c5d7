import '../../ui/theme.css';
import './phone.css';
import { startTheme } from '../../ui/theme.svelte';

startTheme();
