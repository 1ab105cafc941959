import fc from 'fast-check'

// A fixed seed makes every run try the same cases, so that a failure can be repeated.
fc.configureGlobal({ seed: 1970 })
