"""The built-in games. Each declares its shapes, steps and sheet as plain values."""
