// Loaded into the program before it starts, to keep it off the network and away from real devices.
import { realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Server } from 'node:net';

// It must be the very copy that the program will load.
const { SerialPort } = createRequire(realpathSync(process.argv[1]))('serialport');

// Only --lan shows the token, and it would listen on every interface.
const { listen } = Server.prototype;
Server.prototype.listen = function (first, ...rest) {
  const port = typeof first === 'object' ? first.port : first;
  return listen.call(this, port, '127.0.0.1', ...rest.filter((arg) => typeof arg === 'function'));
};

// No USB port seems to be plugged in, and none opens.
const { binding } = SerialPort;
binding.list = async () => [];
SerialPort.list = binding.list;
binding.open = async ({ path }) => {
  throw new Error(`No such file or directory, cannot open ${path}`);
};
