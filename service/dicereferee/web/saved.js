// A seat belongs to its tab, so two tabs can hold two seats. The device remembers the last, for a closed tab.

export const load = (name) => JSON.parse(sessionStorage.getItem(name) ?? localStorage.getItem(name));

export function save(name, value) {
  for (const storage of [sessionStorage, localStorage]) storage.setItem(name, JSON.stringify(value));
}
