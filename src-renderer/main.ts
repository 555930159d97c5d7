import './ui/theme.css';
import { mount } from 'svelte';
import App from './app/App.svelte';
import { app } from './services/app-state.svelte';
import { takePicturesFrom } from './services/picture-source';
import { campaignPictures } from './services/pictures';
import { loadFonts } from './ui/fonts';
import { startTheme } from './ui/theme.svelte';
import { answerOutsideRequests } from './app/outside-requests';
import { resumePhones } from './features/phones/resume-phones';
import { dropStrayInput } from './ui/stray-input';

// Errors from event handlers would otherwise reach only the console, and the click would seem to do nothing.
window.addEventListener('error', ({ error }) => error && app.report('Something went wrong', error));
window.addEventListener('unhandledrejection', ({ reason }) => app.report('Something went wrong', reason));

takePicturesFrom(campaignPictures);
dropStrayInput();
startTheme();
void loadFonts();
mount(App, { target: document.body });
void app.start().then(answerOutsideRequests).then(resumePhones);
