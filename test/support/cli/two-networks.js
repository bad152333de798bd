// Loaded into the program before it starts. It seems to be on a VPN first, and then on Wi-Fi.
import { syncBuiltinESMExports } from 'node:module';
import os from 'node:os';

const at = (address, mac) => [
  { address, mac, family: 'IPv4', internal: false, netmask: '255.255.255.0' },
];
os.networkInterfaces = () => ({
  tun0: at('198.51.100.2', '00:00:00:00:00:00'),
  wlan0: at('192.0.2.5', 'dc:a6:32:01:02:03'),
});
syncBuiltinESMExports();
