import { describe, expect, it } from 'vitest';
import { Navigation } from '../../../src-renderer/services/navigation.svelte';

describe('navigation', () => {
  const file = new File([], 'posse.csv');

  it('leaves the screen in use alone when its own tab is pressed', () => {
    const navigation = new Navigation();
    const route = { screen: 'warbands', file } as const;
    navigation.go(route);
    navigation.show('warbands');
    expect(navigation.route).toBe(route);
  });

  it('does not hand a file over again on a later visit', () => {
    const navigation = new Navigation();
    navigation.go({ screen: 'warbands', file });
    navigation.show('home');
    navigation.show('warbands');
    expect(navigation.route).toEqual({ screen: 'warbands' });
  });

  it('stays on the screen when its request is dropped', () => {
    const navigation = new Navigation();
    navigation.go({ screen: 'campaign', battleIdToSettle: 'battle-1' });
    navigation.dropRequest();
    expect(navigation.route).toEqual({ screen: 'campaign' });
  });

  it('finds the Saloon as it was left, until a game is opened', () => {
    const navigation = new Navigation();
    navigation.go({ screen: 'saloon', gameIdToSetUp: 'pawn-and-pint' });
    navigation.show('rules');
    navigation.show('saloon');
    expect(navigation.route).toEqual({ screen: 'saloon', gameIdToSetUp: 'pawn-and-pint' });
    navigation.goToOpenedGame();
    navigation.show('saloon');
    expect(navigation.route).toEqual({ screen: 'saloon' });
  });
});
