# What wrk gives a script and expects of it, for selene.
base: lua51
globals:
  wrk: { any: true }
  setup: { property: full-write }
  init: { property: full-write }
  request: { property: full-write }
  done: { property: full-write }
  elapsed: { property: full-write }
