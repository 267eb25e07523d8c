import fc from 'fast-check';

// Every run tries the same samples, so a failure repeats.
fc.configureGlobal({ seed: 102030 });
