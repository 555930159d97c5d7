import type { Component } from 'svelte';
import Crosshair from '@lucide/svelte/icons/crosshair';
import Layers from '@lucide/svelte/icons/layers';
import Pencil from '@lucide/svelte/icons/pencil';
import Signpost from '@lucide/svelte/icons/signpost';
import Users from '@lucide/svelte/icons/users';

interface TourStep {
  title: string;
  text: string;
  Icon: Component;
  keys: readonly (readonly [key: string, effect: string])[];
}

export const TOUR_STEPS: readonly TourStep[] = [
  {
    title: 'New in town?',
    text: 'Your miniatures stay on the table. Sidewinder turns the cards, measures and works out each roll. Start a gunfight at any time: this tour will wait.',
    Icon: Signpost,
    keys: [],
  },
  {
    title: 'A card says who acts',
    text: 'Drag the figures to match your table, then draw. Drag whoever is acting to move, or click an enemy to see the odds of a shot.',
    Icon: Layers,
    keys: [
      ['Space', 'next card'],
      ['S', 'shoot'],
      ['?', 'every key'],
    ],
  },
  {
    title: 'Use as much as you like',
    text: 'Options, in a battle, switches to real dice, a real deck or no map at all. Terrain copies your own table, from a photo if you have one.',
    Icon: Crosshair,
    keys: [],
  },
  {
    title: 'You have the last word',
    text: 'Whatever the rules refuse, you can allow anyway, and the pencil beside a name corrects anything. Every step is saved at once and can be undone, even next week.',
    Icon: Pencil,
    keys: [[navigator.userAgent.includes('Mac') ? '⌘ Z' : 'Ctrl Z', 'undo']],
  },
  {
    title: 'Between battles',
    text: 'The top bar leads to your warbands, scenarios, campaign and house rules, and to four small games in the Saloon. At its right are the TV display and a light theme.',
    Icon: Users,
    keys: [],
  },
];
