"""The machine that compiles circuits to WebAssembly SIMD. It knows no poker."""
