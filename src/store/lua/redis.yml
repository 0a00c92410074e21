# What Redis gives a script, for selene.
base: lua51
globals:
  KEYS: { any: true }
  ARGV: { any: true }
  # script.rs defines these two.
  FORMAT: { any: true }
  IS_WRITING: { any: true }
  redis.REDIS_VERSION_NUM: { any: true }
  redis.sha1hex: { args: [{ type: string }] }
  redis.call: { args: [{ type: "..." }] }
  redis.set_repl: { args: [{ type: any }] }
  redis.REPL_NONE: { any: true }
  redis.error_reply: { args: [{ type: string }] }
  cjson.encode: { args: [{ type: any }] }
  cjson.decode: { args: [{ type: string }] }
  struct.pack: { args: [{ type: string }, { type: "..." }] }
  struct.unpack: { args: [{ type: string }, { type: string }] }
  cmsgpack.pack: { args: [{ type: "..." }] }
  cmsgpack.unpack: { args: [{ type: string }] }
  cmsgpack.unpack_one: { args: [{ type: string }, { type: number }] }
