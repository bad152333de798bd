// What `main.ts` runs. The build makes it the entry of a bundle.
import { guardOutput } from './output.ts';
import { createProgram } from './program.ts';
import { EXIT, report } from './report.ts';

guardOutput();
process.on('uncaughtException', (error) => {
  // Printed last, after the terminal has been given back.
  process.once('exit', () => report(error));
  process.exit(EXIT.failed);
});

createProgram()
  .parseAsync()
  .catch((error) => {
    process.exitCode = report(error);
  });
