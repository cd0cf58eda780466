"""What keeps tables running in a process: the cache, commits, computers, the sweeper and maintenance."""
