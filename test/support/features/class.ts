import { startCli, tempFolder, waitFor } from '../cli/cli.ts';

/** `restart` kills it, and after `meanwhile` starts it again on the same port. */
export async function startClass(args = []) {
  const home = tempFolder();
  const start = async (port) => {
    const cli = startCli(['class', '--web', port, ...args], { home });
    return [cli, await waitFor(() => /for you alone: (\S+)\n/.exec(cli.stdout)[1])];
  };
  const [cli, teachersLink] = await start('0');
  const { search } = new URL(teachersLink);
  const port = await waitFor(() => /127.0.0.1:(\d+)/.exec(cli.stdout + cli.stderr)[1]);
  const link = /or open (\S+)/.exec(cli.stdout)[1];
  const room = {
    cli,
    home,
    port,
    query: search,
    teachersLink,
    link,
    key: link.split('/').at(-1),
    broker: `ws://127.0.0.1:${port}/mqtt`,
    async restart(meanwhile) {
      await room.cli.stop('SIGKILL');
      await meanwhile?.();
      [room.cli] = await start(port);
    },
  };
  return room;
}
