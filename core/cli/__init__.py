"""The subcommands of `stolik`, each imported only when it is called."""
