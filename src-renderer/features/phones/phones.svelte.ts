import { untrack } from 'svelte';
import type { GameRef } from '../../../src-core/formats/game-ref';
import type { Invitation } from '../../../src-core/formats/phone-settings';
import { skedaddle } from '../../../src-core/games/skedaddle/game';
import type { FromRelay, NetworkAddress } from '../../../src-core/host/phone-relay';
import { linkTo, TURNED_AWAY } from '../../../src-core/phones/links';
import { Room, type SeatInRoom } from '../../../src-core/phones/room';
import type { BattleMatch } from '../../../src-core/phones/sight';
import { newToken } from '../../../src-core/phones/tokens';
import { app } from '../../services/app-state.svelte';
import { host } from '../../services/host';
import { keepAwake } from '../../services/keep-awake';
import { sessionOf } from '../../services/open-game';
import { phoneSeats } from '../../services/phone-seats.svelte';
import { pictureUrl } from '../../services/picture-source';
import { linkToRelay, type TellRelay } from '../../services/relay-link';
import { roleOf, showsPicture, typableToken } from './doorkeeper';
import { WaitingPhoto } from './waiting-photo.svelte';

const NETWORK_CHECK_MS = 3000;
const KEEP_FRESH_MS = 30 * 60 * 1000;
const REMEMBERED_BATTLES = 8;

const IN_ANOTHER_TAB = 'The phones have moved to another tab.';
const HOST_STOPPED = 'Sidewinder has stopped in its terminal. Start it again, and the phones will return.';

function freshInvitation(): Invitation {
  const tokens = { playerToken: newToken(), watcherToken: typableToken() };
  return { address: '', port: 0, ...tokens, usedAt: new Date().toISOString(), rooms: [] };
}

/** The laptop's hold on the phones. It follows whichever battle is open, whatever screen is showing. */
class Phones {
  invitation = $state.raw<Invitation | null>(null);
  /** Best first. */
  addresses = $state.raw<NetworkAddress[]>([]);
  /** Null while no battle is open. */
  room = $state.raw<Room | null>(null);
  seats = $state.raw<SeatInRoom[]>([]);
  watcherCount = $state(0);
  isDoorShut = $state(false);
  /** Why no phone can connect. */
  trouble = $state<string | null>(null);
  readonly photo = new WaitingPhoto();
  private server = $state<'closed' | 'opening' | 'listening'>('closed');
  /** Until anyone picks an address or uses it, the best one is followed as networks come and go. */
  private isAddressSettled = false;
  private link: TellRelay | null = null;
  private readonly connections = new Set<string>();
  private stopFollowing: (() => void) | undefined;

  get links(): { player: string; watcher: string } | null {
    if (!this.invitation || this.server !== 'listening') return null;
    const { address, port, playerToken, watcherToken } = this.invitation;
    return { player: linkTo(address, port, playerToken), watcher: linkTo(address, port, watcherToken) };
  }

  get hasGuests(): boolean {
    return this.watcherCount > 0 || this.seats.some(({ phone }) => phone !== 'none');
  }

  /** Does nothing while they are on. */
  start(invitation = freshInvitation()): void {
    if (this.stopFollowing) return;
    this.invitation = invitation;
    phoneSeats.areInvited = true;
    this.trouble = null;
    this.isAddressSettled = invitation.address !== '';
    this.joinRelay();
    this.stopFollowing = $effect.root(() => this.follow());
  }

  /** Ends the invitation: its links and its seats are forgotten. */
  stop(): void {
    this.dropAll(TURNED_AWAY.stopped.code);
    // Joining also takes them from any other tab.
    this.joinRelay();
    this.link?.({ type: 'stop' });
    this.pause();
    this.invitation = this.trouble = null;
    phoneSeats.areInvited = false;
    this.save();
  }

  pickAddress(address: string): void {
    this.isAddressSettled = true;
    this.listenOn(address);
  }

  /** After trouble. Another tab may have seated phones meanwhile, so the file knows best. */
  async retry(): Promise<void> {
    const { invitation } = await host.readPhoneSettings({});
    this.pause();
    this.start(invitation ?? undefined);
  }

  private joinRelay(): void {
    this.link ??= linkToRelay(
      (message) => this.hear(message),
      () => this.lose(HOST_STOPPED),
    );
  }

  private listenOn(address: string): void {
    this.server = 'opening';
    this.link?.({ type: 'listen', address, port: this.invitation?.port ?? 0 });
  }

  private pause(): void {
    this.stopFollowing?.();
    this.stopFollowing = undefined;
    this.server = 'closed';
  }

  private lose(trouble: string): void {
    if (!this.link) return;
    this.link = null;
    this.pause();
    if (this.invitation) this.trouble = trouble;
  }

  private follow(): void {
    $effect(() => {
      const { current } = app;
      const match = sessionOf(skedaddle, current?.session)?.match as BattleMatch | undefined;
      if (current && match) return untrack(() => this.openRoom(current.ref, match));
    });
    $effect(() => {
      const check = (): void => this.link?.({ type: 'list-addresses' });
      const timers = [
        setInterval(check, NETWORK_CHECK_MS),
        setInterval(() => this.change({}), KEEP_FRESH_MS),
      ];
      check();
      return () => timers.forEach((timer) => clearInterval(timer));
    });
    $effect(keepAwake);
    this.photo.openWhenFree();
  }

  /** Returns the way to close it. */
  private openRoom(game: GameRef, match: BattleMatch): () => void {
    const isThis = (kept: { game: GameRef }): boolean =>
      kept.game.campaign === game.campaign && kept.game.id === game.id;
    const room = new Room(match, (connectionId, text) => this.link?.({ type: 'send', connectionId, text }), {
      memory: this.invitation?.rooms.find(isThis)?.memory,
      onphoto: ({ from, bytes }) => this.photo.arrive(from.name, bytes),
    });
    room.listen(() => {
      // Whoever takes a seat sees its hand, so the table is told.
      const newcomer = room.seats.find(({ id, phone }) => phone === 'here' && !phoneSeats.has(id));
      if (newcomer) app.confirm(`A phone has taken the seat of ${newcomer.name}`);
      this.show(room);
      const { memory } = room;
      const rooms = this.invitation?.rooms ?? [];
      if (JSON.stringify(rooms.find(isThis)?.memory) === JSON.stringify(memory)) return;
      const others = rooms.filter((kept) => !isThis(kept));
      this.change({ rooms: [{ game, memory }, ...others].slice(0, REMEMBERED_BATTLES) });
    });
    this.show(room);
    return () => {
      room.close();
      // They call again by themselves, and find the next room.
      this.dropAll();
      this.photo.file = null;
      this.show(null);
    };
  }

  private show(room: Room | null): void {
    const seats = room?.seats ?? [];
    this.room = room;
    this.seats = seats;
    this.watcherCount = room?.watcherCount ?? 0;
    this.isDoorShut = room?.isDoorShut ?? false;
    phoneSeats.taken = seats.filter(({ phone }) => phone !== 'none').map(({ id }) => id);
  }

  private hear(message: FromRelay): void {
    switch (message.type) {
      case 'addresses':
        return this.checkNetwork(message.addresses);
      case 'listening':
        return this.noteListening(message);
      case 'failed':
        this.server = 'closed';
        this.trouble = `The phone server could not start. ${message.message}`;
        return;
      case 'replaced':
        return this.lose(IN_ANOTHER_TAB);
      case 'wants-picture':
        return void this.sendPicture(message);
      case 'connected':
        return this.greet(message.connectionId, message.token);
      case 'received':
        return this.room?.receive(message.connectionId, message.text);
      case 'disconnected':
        this.connections.delete(message.connectionId);
        return this.room?.disconnect(message.connectionId);
    }
  }

  private noteListening({ address, port }: Pick<Invitation, 'address' | 'port'>): void {
    const before = this.invitation;
    if (!before || !this.stopFollowing) return;
    if (this.hasGuests && (before.address !== address || before.port !== port)) {
      app.confirm('The phones have a new address. Free their seats, and have everyone scan the new code.');
    }
    this.server = 'listening';
    this.trouble = null;
    this.change({ address, port });
  }

  /** An address that has gone is waited for, since the phones know no other, and wifi may be slow to wake. */
  private checkNetwork(addresses: NetworkAddress[]): void {
    if (JSON.stringify(addresses) !== JSON.stringify(this.addresses)) this.addresses = addresses;
    if (!this.invitation || !this.stopFollowing || this.server === 'opening') return;
    const wanted = this.isAddressSettled ? this.invitation.address : addresses[0]?.address;
    if (wanted && addresses.some(({ address }) => address === wanted)) {
      if (this.server === 'closed' || wanted !== this.invitation.address) this.listenOn(wanted);
      return;
    }
    this.server = 'closed';
    this.trouble = wanted
      ? `This computer no longer has the address ${wanted}. Join that network again, or pick another address and have everyone scan the new code.`
      : 'This computer is on no network.';
  }

  private greet(connectionId: string, token: string): void {
    const role = this.invitation && roleOf(token, this.invitation);
    if (!role || !this.room) {
      const { code } = role ? TURNED_AWAY.noBattle : TURNED_AWAY.oldLink;
      return this.link?.({ type: 'drop', connectionId, code });
    }
    this.isAddressSettled = true;
    this.connections.add(connectionId);
    this.link?.({ type: 'admit', connectionId });
    this.room.connect(connectionId, role);
  }

  private async sendPicture(wish: Extract<FromRelay, { type: 'wants-picture' }>): Promise<void> {
    const { requestId, name, token } = wish;
    const battle = app.battle?.battle;
    const isAllowed =
      this.invitation && roleOf(token, this.invitation) && battle && showsPicture(battle, name);
    const dataUrl = isAllowed ? await pictureUrl(name) : null;
    this.link?.({ type: 'picture', requestId, dataUrl });
  }

  private dropAll(code?: number): void {
    for (const connectionId of this.connections) this.link?.({ type: 'drop', connectionId, code });
    this.connections.clear();
  }

  private change(change: Partial<Invitation>): void {
    if (!this.invitation) return;
    this.invitation = { ...this.invitation, ...change, usedAt: new Date().toISOString() };
    this.save();
  }

  private save(): void {
    const { invitation } = this;
    void app.reporting('The phones’ seats could not be saved', () => host.savePhoneSettings({ invitation }));
  }
}

export const phones = new Phones();
