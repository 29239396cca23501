/**
 * Pyodide avoids two WebAssembly features that crash iOS. It tells an iPad from a Mac by
 * `navigator.maxTouchPoints`, which a worker lacks, and looks as soon as it is imported. So the
 * page passes the number as the worker's name, and the worker imports this module first.
 */
Object.defineProperty(navigator, "maxTouchPoints", { value: Number(self.name) });
