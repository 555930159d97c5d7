import '../../ui/theme.css';
import './phone.css';
import { mount } from 'svelte';
import { dropStrayInput } from '../../ui/stray-input';
import { startTheme } from '../../ui/theme.svelte';
import PhoneApp from './PhoneApp.svelte';

dropStrayInput();
startTheme();
mount(PhoneApp, { target: document.body });
