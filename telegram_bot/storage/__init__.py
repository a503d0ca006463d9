"""Documents and jobs: the two stores, the unit of work, and what is stored in which format."""
