"""What Python supplies for the links between words. The rules are in prolog/semsim/axioms/."""
