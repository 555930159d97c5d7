import type { NetworkInterfaceInfo } from 'node:os';
import type { NetworkAddress, NetworkKind } from '../../../src-core/host/phone-relay';

type Adapter = Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal' | 'mac' | 'netmask'>;

const VPN_NAME =
  /^(u?tun|tap|wg|ppp|ipsec|zt|ham|gpd|cscotun)|vpn|wireguard|tailscale|zerotier|hamachi|nordlynx|mullvad|warp|anyconnect/i;
const VIRTUAL_NAME =
  /^(docker|br-|veth|virbr|vmnet|vmenet|vboxnet|lx[cd]br|cni|podman)|vmware|virtualbox|bluetooth/i;
/** VMware, VirtualBox, Hyper-V, Parallels and Docker. Windows often calls their adapters just "Ethernet 2". */
const VIRTUAL_MAC = /^(00:50:56|00:0c:29|0a:00:27|08:00:27|00:15:5d|00:1c:42|02:42):/i;
const WIFI_NAME = /^wl|wi-?fi|wireless|^en0$/i;
const PRIVATE = /^(192\.168|10|172\.(1[6-9]|2\d|3[01]))\./;
const BEST_FIRST: NetworkKind[] = ['wifi', 'network', 'virtual', 'vpn', 'unconnected', 'loopback'];

function kindOf(name: string, { address, internal, mac, netmask }: Adapter): NetworkKind {
  if (internal) return 'loopback';
  if (address.startsWith('169.254.')) return 'unconnected';
  // A tunnel has no hardware address, or no neighbours.
  if (VPN_NAME.test(name) || mac === '00:00:00:00:00:00' || netmask === '255.255.255.255') return 'vpn';
  if (VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac)) return 'virtual';
  return WIFI_NAME.test(name) ? 'wifi' : 'network';
}

/** This computer's IPv4 addresses, with the one that a phone in the room is likeliest to reach first. */
export function rankAddresses(adapters: Record<string, readonly Adapter[] | undefined>): NetworkAddress[] {
  const rank = ({ kind, address }: NetworkAddress): number =>
    2 * BEST_FIRST.indexOf(kind) + (PRIVATE.test(address) ? 0 : 1);
  return Object.entries(adapters)
    .flatMap(([adapter, all = []]) =>
      all
        .filter(({ family }) => family === 'IPv4')
        .map((one) => ({ address: one.address, adapter, kind: kindOf(adapter, one) })),
    )
    .sort((a, b) => rank(a) - rank(b));
}
