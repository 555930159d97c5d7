import '../../ui/theme.css';
import { mount } from 'svelte';
import { takePicturesFrom } from '../../services/pictures';
import { DisplayInbox } from './display-inbox.svelte';
import TableDisplay from './TableDisplay.svelte';

const inbox = new DisplayInbox(location.hash.slice(1));
takePicturesFrom((name) => inbox.picture(name));
mount(TableDisplay, { target: document.body, props: { inbox } });
