// Where there is no window, Griffel keeps its tables on Node's `global`, which goja lacks.

Object.assign(globalThis, { global: globalThis });
