"""What the results of a group or of a person add up to. All of it is a cache, and can be counted again."""
