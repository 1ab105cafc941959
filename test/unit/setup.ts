import fc from 'fast-check'

// A fixed seed makes every run try the same cases, so that a failure can be repeated.
fc.configureGlobal({ seed: 1970 })

// Electron has these; Node 20, which runs these tests, does not.
Map.groupBy ??= (items, keyOf) => {
  const groups = new Map()
  for (const item of items) {
    const key = keyOf(item)
    if (!groups.get(key)?.push(item)) groups.set(key, [item])
  }
  return groups
}
Intl.Locale.prototype.getWeekInfo ??= function () {
  return this.weekInfo
}
