import { expect, it } from 'vitest';
import { rankAddresses } from '../../../src-main/hosts/phones/addresses';

const NO_MAC = '00:00:00:00:00:00';
const at = (address, more = {}) => [
  { address, family: 'IPv4', internal: false, mac: 'a4:83:e7:01:02:03', netmask: '255.255.255.0', ...more },
];
const loopback = at('127.0.0.1', { internal: true, mac: NO_MAC });
const ranked = (adapters) => rankAddresses(adapters).map(({ address, kind }) => `${address} ${kind}`);

it('prefers wifi on Windows, where a virtual adapter may be called Ethernet', () => {
  expect(
    ranked({
      NordLynx: at('10.5.0.2'),
      'Ethernet 2': at('192.168.56.1', { mac: '0A:00:27:00:00:0C' }),
      'vEthernet (WSL)': at('172.20.0.1'),
      Ethernet: at('169.254.3.4'),
      'Wi-Fi': at('192.168.1.20'),
      'Loopback Pseudo-Interface 1': loopback,
    }),
  ).toEqual([
    '192.168.1.20 wifi',
    '192.168.56.1 virtual',
    '172.20.0.1 virtual',
    '10.5.0.2 vpn',
    '169.254.3.4 unconnected',
    '127.0.0.1 loopback',
  ]);
});

it('prefers a cable to Docker and to tunnels on Linux, whatever a tunnel is called', () => {
  expect(
    ranked({
      lo: loopback,
      office: at('10.8.0.6', { mac: NO_MAC }),
      tailscale0: at('100.101.1.2'),
      docker0: at('172.17.0.1'),
      enp3s0: at('10.0.0.7'),
    }),
  ).toEqual([
    '10.0.0.7 network',
    '172.17.0.1 virtual',
    '10.8.0.6 vpn',
    '100.101.1.2 vpn',
    '127.0.0.1 loopback',
  ]);
});

it('finds a phone’s hotspot on a Mac, and leaves out IPv6', () => {
  expect(
    ranked({ utun4: at('10.2.0.2'), en0: [...at('fe80::1', { family: 'IPv6' }), ...at('172.20.10.2')] }),
  ).toEqual(['172.20.10.2 wifi', '10.2.0.2 vpn']);
});

it('prefers a private address to a public one', () => {
  expect(ranked({ eth0: at('203.0.113.9'), eth1: at('192.168.0.3') })[0]).toBe('192.168.0.3 network');
});
