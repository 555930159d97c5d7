import '../../ui/theme.css';
import { mount } from 'svelte';
import { takePicturesFrom } from '../../services/picture-source';
import { DisplayInbox } from './display-inbox.svelte';
import TableDisplay from '../../features/display/TableDisplay.svelte';

const inbox = new DisplayInbox(location.hash.slice(1));
takePicturesFrom({ folder: () => '', read: (name) => inbox.picture(name) });
mount(TableDisplay, { target: document.body, props: { inbox } });
