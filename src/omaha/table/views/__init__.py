"""What a viewer is shown of a table. Nothing here changes one."""
