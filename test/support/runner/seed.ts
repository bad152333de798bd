import fc from 'fast-check';

fc.configureGlobal({ seed: Number(process.env.SOWLIGHT_TEST_SEED ?? 48) });
