"""Programs that run in the emulator's own environment. They import nothing from the rest of the project."""
