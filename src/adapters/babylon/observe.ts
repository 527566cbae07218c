import type { Observable, Observer } from '@babylonjs/core/Misc/observable.js';
import type { Overrides } from '../../adapter/index.js';

/** Listens to an observable until `overrides` are restored. With `isFirst`, it comes before all other observers. */
export function observe<Data>(
  observable: Observable<Data>,
  overrides: Overrides,
  callback: (data: Data) => void,
  isFirst = false,
): Observer<Data> {
  const observer = observable.add(callback, undefined, isFirst);
  overrides.onRestore(() => observer.remove());
  return observer;
}
