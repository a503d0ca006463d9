"""Speed and size, measured on real processes. docs/performance.md gives the method."""
