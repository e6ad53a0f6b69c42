"""The routes of the workbench. Each goes through `entering`, so one switch closes them all."""
