"""What keeps tables running in a process: the cache, the computers, the sweeper and maintenance."""
