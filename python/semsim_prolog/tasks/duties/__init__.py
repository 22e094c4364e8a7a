"""Who must, may or must not do what, by the rules of prolog/semsim/duties/."""
