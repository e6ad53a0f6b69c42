"""The `nomercy` command. Other packages add to it through the `nomercy.commands` entry point."""
