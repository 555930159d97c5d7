import type { Route, TabScreen } from './route';

/** Which screen is showing, and what it was handed. */
export class Navigation {
  private current = $state.raw<Route | null>(null);
  private lastInSaloon: Route = { screen: 'saloon' };

  /** Null while starting, and where the app cannot start. */
  get route(): Route | null {
    return this.current;
  }

  get screen(): Route['screen'] | undefined {
    return this.current?.screen;
  }

  go(route: Route): void {
    this.current = route;
    if (route.screen === 'saloon') this.lastInSaloon = route;
  }

  /** As a tab does: the screen in use is not disturbed, and the Saloon is found as it was left. */
  show(screen: TabScreen): void {
    if (screen !== this.screen) this.go(screen === 'saloon' ? this.lastInSaloon : { screen });
  }

  /** For a game that has just been opened, which ends any setting up in the Saloon. */
  goToOpenedGame(): void {
    this.lastInSaloon = { screen: 'saloon' };
    this.go({ screen: 'table' });
  }

  /** A screen is built again when its campaign is opened again, and must not act twice on what it was handed. */
  dropRequest(): void {
    const { screen } = this;
    if (screen === 'trial') this.go({ screen: 'rules' });
    else if (screen && screen !== 'replay' && screen !== 'saloon') this.go({ screen });
  }
}

export const navigation = new Navigation();
