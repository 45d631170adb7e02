"""Starting and stopping: one node, or several under a supervisor."""
