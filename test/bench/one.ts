// One benchmark, in a process of its own. In a shared one, code runs at a speed that depends on
// what ran before it, and the emulator can fall behind real time.
const [name, options] = process.argv.slice(2);
await (await import(`./${name}.bench.ts`)).run(JSON.parse(options));
