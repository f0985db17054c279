/* The C API of libzinit.so. Made by cbindgen from native/agent/src/entry/c_api.rs: edit that. */

#ifndef ZINIT_H
#define ZINIT_H

#include <stdbool.h>
#include <stdint.h>

/**
 * How a replay ended.
 */
typedef enum ZinitReplayStatus {
  /**
   * Every entry was tried. Some may have failed.
   */
  ZINIT_REPLAY_STATUS_DONE = 0,
  /**
   * No JVM runs with the agent, so nothing was done.
   */
  ZINIT_REPLAY_STATUS_NO_AGENT = 1,
  /**
   * The file is missing, too large, or not a list.
   */
  ZINIT_REPLAY_STATUS_UNREADABLE = 2,
  /**
   * The caller could not wait for the end. The replay goes on.
   */
  ZINIT_REPLAY_STATUS_UNFINISHED = 3,
} ZinitReplayStatus;

/**
 * Each entry of the file is in exactly one count.
 */
typedef struct ZinitReplayCounts {
  uint32_t initialized;
  /**
   * Loaded and linked, without running the initializer.
   */
  uint32_t linked;
  /**
   * Initialized before the replay reached them.
   */
  uint32_t already_done;
  uint32_t not_found;
  /**
   * The agent prints the cause of each.
   */
  uint32_t failed;
  /**
   * The agent takes these up when their class loader comes.
   */
  uint32_t waiting_for_loader;
  /**
   * Ruled out by the option `exclude`.
   */
  uint32_t excluded;
} ZinitReplayCounts;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Whether a JVM runs in this process with this library as its agent. If not, the other functions do nothing.
 */
bool zinit_is_active(void);

/**
 * Says that traffic begins now: the moment `mark`. With `forceat=mark` it waits for the replay.
 * Returns whether the call set load start or began the replay.
 */
bool zinit_mark_load_start(void);

/**
 * Replays a list or plan, and waits for the end, for `forcetimeout` at most.
 *
 * # Safety
 * `file` is NULL or a C string. `counts` is NULL or writable; it is zeroed unless the replay is done.
 */
enum ZinitReplayStatus zinit_replay(const char *file,
                                    struct ZinitReplayCounts *counts);

/**
 * Waits for the end of the replay that `force` and `forceat` ask for. Returns whether it has ended.
 */
bool zinit_await_replay(uint64_t timeout_ms);

/**
 * Brings the profile, the list and the plan on disk up to date. Returns false if nothing is being recorded.
 */
bool zinit_dump(void);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* ZINIT_H */
