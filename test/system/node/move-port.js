// Loaded into the program before it starts. The app's usual port becomes USUAL_PORT, and those
// after it any free one, so that it does not matter what else listens on this computer.
import { Server } from 'node:net';

const { listen } = Server.prototype;
Server.prototype.listen = function (port, ...rest) {
  return listen.call(this, port === 4848 ? Number(process.env.USUAL_PORT) : 0, ...rest);
};
