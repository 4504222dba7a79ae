// What the worker remembers, in IndexedDB. What that will not take stays in memory, for as long as the worker runs.
import { clear, createStore, del, entries, get, set } from "idb-keyval";

/** @template Value */
class Store {
  #database;
  /** @type {Map<string, Value>} The values that IndexedDB would not take. */
  #refused = new Map();
  /** @type {Set<string>} What could not be read is not written over. */
  #unread = new Set();

  /** @param {string} name */
  constructor(name) {
    this.#database = createStore(name, name);
  }

  /**
   * @template Result
   * @param {(database: import("idb-keyval").UseStore) => Promise<Result>} work
   */
  async #try(work) {
    try {
      return await work(this.#database);
    } catch {
      return undefined;
    }
  }

  /** @type {(key: string) => Promise<Value | undefined>} */
  get = async (key) => {
    if (this.#refused.has(key)) return this.#refused.get(key);
    // The array tells a key with no value from a read that failed.
    const read = await this.#try(async (database) => [await get(key, database)]);
    if (read) this.#unread.delete(key);
    else this.#unread.add(key);
    return read?.[0];
  };

  /** @type {() => Promise<[string, Value][]>} */
  entries = async () => {
    const stored = /** @type {[string, Value][] | undefined} */ (await this.#try(entries));
    return [...new Map([...(stored ?? []), ...this.#refused])];
  };

  /** @type {(key: string, value: Value) => Promise<void>} */
  put = async (key, value) => {
    const isStored = !this.#unread.has(key) && (await this.#try((database) => set(key, value, database).then(() => true)));
    if (isStored) this.#refused.delete(key);
    else this.#refused.set(key, value);
  };

  /** @param {string} key */
  async delete(key) {
    this.#refused.delete(key);
    await this.#try((database) => del(key, database));
  }

  async clear() {
    this.#refused.clear();
    await this.#try(clear);
  }

  /**
   * Deletes the stored value, if storage has refused a later one.
   * @param {string} key
   */
  async dropOutdated(key) {
    if (!this.isStored(key)) await this.#try((database) => del(key, database));
  }

  /** @param {string} key */
  isStored = (key) => !this.#refused.has(key);
}

/** @type {Store<Kept>} */
export const games = new Store("games");
/** @type {Store<string>} */
export const settings = new Store("settings");

/**
 * Runs `work` while nothing else changes `games`, for any tab.
 * @type {<Result>(work: () => Promise<Result>) => Promise<Result>}
 */
export const inTurn = (work) => navigator.locks.request("games", work);

/** Whether release 0.2.0 has left any unsent. */
export const hasOldGames = async () => (await games.entries()).some(([, kept]) => kept.game);

export const hasUnsent = async () => (await games.entries()).some(([, kept]) => kept.unsent);
