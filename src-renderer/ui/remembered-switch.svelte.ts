/** An on-off choice of this computer's that outlasts a restart. */
export class RememberedSwitch {
  private isOn: boolean;

  constructor(private readonly storageKey: string) {
    this.isOn = $state(localStorage.getItem(storageKey) === 'on');
  }

  get on(): boolean {
    return this.isOn;
  }

  set on(isOn: boolean) {
    this.isOn = isOn;
    localStorage.setItem(this.storageKey, isOn ? 'on' : 'off');
  }
}
